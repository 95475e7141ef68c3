#include "models/psychometric/curve_priors.hpp"

#include <algorithm>

#include "models/psychometric/asymptotes.hpp"

namespace ideal {
namespace {

/// Where the levels stop short of an asymptote, a shallow curve that goes all the way and a steep one that levels off
/// fit alike, and the prior chooses. beta(1, 10) puts a tenth of its mass under 1%, and so chooses the steep one. This
/// first shape puts half there, and keeps the same tail.
constexpr double unreachedShape = 0.3;

/// Whether the levels were each tested about as often, as constant stimuli are and a staircase's are not.
bool evenlyTested(const Cells& levels, Interval tested) {
  const auto first = std::ranges::find(levels, tested[0], &Cell::level);
  const auto [fewest, most] = std::ranges::minmax_element(first, levels.end(), {}, &Cell::trials);
  return fewest->trials > 1 && 2 * fewest->trials >= most->trials;
}

Prior floorPrior(Asymptote floor) {
  if (floor == Asymptote::raised) return Prior(Beta{unreachedShape, 1});
  return Prior(Beta{floor == Asymptote::unreached ? unreachedShape : 1, 10});
}

/// A long staircase measures the middle of the curve closely and its top hardly at all, so the ceiling's prior sets
/// the threshold's interval. It must then leave room for an observer who never lapses.
Prior ceilingPrior(Asymptote ceiling, bool longStaircase) {
  if (ceiling == Asymptote::raised) return Prior(Beta{1, unreachedShape});
  const double usualShape = longStaircase ? 0.6 : 1;
  return Prior(Beta{10, ceiling == Asymptote::unreached ? unreachedShape : usualShape});
}

}  // namespace

// These priors have no hard edge, so a staircase's narrow range can't cut the answer off.
Parameters curveParameters(const PsychometricCurve& shape, const Cells& levels, Interval tested,
                           std::optional<double> guessing, bool hasBlocks) {
  const double centre = (positionOn(shape.axis, tested[0]) + positionOn(shape.axis, tested[1])) / 2;
  const double reach = positionOn(shape.axis, tested[1]) - centre;
  const bool isLog = shape.axis == Axis::log;
  // Constant stimuli are chosen to span the threshold, but a short staircase may not have reached it. A logarithmic
  // axis has a scale of its own: few curves are wider than a decade, so half of one is doubt enough.
  const double widened = isLog ? std::max(reach, std::min(3 * reach, 0.5)) : 3 * reach;
  const bool staircase = !evenlyTested(levels, tested);
  const double doubt = staircase ? widened : reach;
  // For the same reason, a staircase of fine steps is no sign of a steep curve there.
  const double usualWidth = isLog && staircase ? std::max(reach, 0.3) : reach;
  const bool longStaircase = staircase && std::ranges::max(levels, {}, &Cell::trials).trials >= 100;
  Asymptotes ends = guessing ? Asymptotes{} : asymptotesOf(levels, shape, tested);
  // Tied ends measure each other.
  if (shape.tied && ends.ceiling == Asymptote::unreached) ends.ceiling = ends.floor;
  if (shape.tied) ends.divide = 0.5;
  const auto unless = [](bool free) { return free ? std::nullopt : std::optional(0.0); };
  return {
      {.name = "threshold",
       .domain = isLog ? Domain::positive : Domain::real,
       .prior = isLog ? Prior(Lognormal{centre * std::numbers::ln10, doubt * std::numbers::ln10})
                      : Prior(Normal{centre, doubt}),
       .typical = 1,
       .levelPower = 1},
      {.name = "width",
       .domain = Domain::positive,
       .prior = Prior(Lognormal{log(usualWidth), 1.5}),
       .typical = reach,
       .variation = {.normalScale = narrowPopulation, .divergesOnFlatData = true}},
      {.name = "floor",
       .domain = Domain::rate,
       .prior = floorPrior(ends.floor).within({0, ends.divide}),
       .typical = 0.03,
       .fixed = guessing ? guessing : unless(!shape.tied),
       .shown = !shape.tied,
       .variation = {.normalScale = narrowPopulation}},
      {.name = "ceiling",
       .domain = Domain::rate,
       .prior = ceilingPrior(ends.ceiling, longStaircase).within({ends.divide, 1}),
       .typical = 0.97,
       .variation = {.normalScale = narrowPopulation}},
      {.name = "overdispersion",
       .domain = Domain::rate,
       .prior = Prior(Beta{1, 10}),
       .typical = 0.03,
       .fixed = unless(hasBlocks),
       .shown = hasBlocks,
       .variation = {.normalScale = narrowPopulation}},
  };
}

}  // namespace ideal
