#include "models/curve_priors.hpp"

#include <Eigen/LU>
#include <algorithm>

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

/// How many widths above its midpoint a logistic curve from 0 to 1 is, at the lowest and highest level tested.
Interval widthsAtEnds(const Cells& levels, Axis axis, Interval tested) {
  const Interval ends{placeOn(axis, tested[0]), placeOn(axis, tested[1])};
  // Newton's method. The slight ridge keeps a perfect step finite.
  constexpr double ridge = 1e-3;
  Eigen::Vector2d logOdds = Eigen::Vector2d::Zero();
  for (int step = 0; step < 12; ++step) {
    Eigen::Vector2d slope = -ridge * logOdds;
    Eigen::Matrix2d curvature = ridge * Eigen::Matrix2d::Identity();
    for (const Cell& cell : levels) {
      if (cell.level < tested[0]) continue;
      const double along = (placeOn(axis, cell.level) - ends[0]) / (ends[1] - ends[0]);
      const Eigen::Vector2d weights(1 - along, along);
      const double chance = logistic(weights.dot(logOdds));
      slope += (cell.correct - cell.trials * chance) * weights;
      curvature += cell.trials * chance * (1 - chance) * weights * weights.transpose();
    }
    logOdds += curvature.inverse() * slope;
  }
  return {logOdds[0] / logisticSpan, logOdds[1] / logisticSpan};
}

struct Unreached {
  bool floor = false;
  bool ceiling = false;
};

/// The asymptotes of a yes/no curve that its levels don't measure. The more trials there are, the less of the prior's
/// pull their error hides, so the further the levels must go. It hides all of it in a few trials at three levels.
Unreached unreachedBy(const Cells& levels, const PsychometricCurve& shape, Interval tested) {
  double trials = 0;
  for (const Cell& cell : levels) trials += cell.trials;
  const bool few = trials <= 300;
  if (few && levels.size() <= 3) return {};
  const double needed = few ? 0.6 : 0.9;
  auto [first, last] = widthsAtEnds(levels, shape.axis, tested);
  // On a logarithmic axis, level 0 lies at the asymptote itself.
  if (levels.front().level < tested[0]) first = shape.falling ? infinity : -infinity;
  return {.floor = -(shape.falling ? last : first) < needed, .ceiling = (shape.falling ? first : last) < needed};
}

}  // namespace

// These priors have no hard edge, so a staircase's narrow range can't cut the answer off.
Parameters curveParameters(const PsychometricCurve& shape, const Cells& levels, Interval tested,
                           std::optional<double> guessing, bool hasBlocks) {
  const double centre = (placeOn(shape.axis, tested[0]) + placeOn(shape.axis, tested[1])) / 2;
  const double reach = placeOn(shape.axis, tested[1]) - centre;
  const bool isLog = shape.axis == Axis::log;
  // Constant stimuli are chosen to span the threshold, but a short staircase may not have reached it. A logarithmic
  // axis has a scale of its own: few curves are wider than a decade, so half of one is doubt enough.
  const double widened = isLog ? std::max(reach, std::min(3 * reach, 0.5)) : 3 * reach;
  const bool staircase = !evenlyTested(levels, tested);
  const double doubt = staircase ? widened : reach;
  // For the same reason, a staircase of fine steps is no sign of a steep curve there.
  const double usualWidth = isLog && staircase ? std::max(reach, 0.3) : reach;
  // A long staircase measures the middle of the curve closely and its top hardly at all, so the ceiling's prior sets
  // the threshold's interval. It must then leave room for an observer who never lapses.
  const bool longStaircase = staircase && std::ranges::max(levels, {}, &Cell::trials).trials >= 100;
  const Unreached unreached = guessing ? Unreached{} : unreachedBy(levels, shape, tested);
  const bool openCeiling = unreached.ceiling && (!shape.tied || unreached.floor);
  const double usualShape = longStaircase ? 0.6 : 1;
  const Prior ceiling = Prior::beta(10, openCeiling ? unreachedShape : usualShape).within({0.5, 1});
  const auto unless = [](bool free) { return free ? std::nullopt : std::optional(0.0); };
  return {
      {.name = "threshold",
       .domain = isLog ? Domain::positive : Domain::real,
       .prior = isLog ? Prior::lognormal(centre * std::numbers::ln10, doubt * std::numbers::ln10)
                      : Prior::normal(centre, doubt),
       .typical = 1,
       .levelPower = 1},
      {.name = "width", .domain = Domain::positive, .prior = Prior::lognormal(log(usualWidth), 1.5), .typical = reach},
      {.name = "floor",
       .domain = Domain::rate,
       .prior = Prior::beta(unreached.floor ? unreachedShape : 1, 10).within({0, 0.5}),
       .typical = 0.03,
       .fixed = guessing ? guessing : unless(!shape.tied),
       .shown = !shape.tied},
      {.name = "ceiling", .domain = Domain::rate, .prior = ceiling, .typical = 0.97},
      {.name = "overdispersion",
       .domain = Domain::rate,
       .prior = Prior::beta(1, 10),
       .typical = 0.03,
       .fixed = unless(hasBlocks),
       .shown = hasBlocks},
  };
}

}  // namespace ideal
