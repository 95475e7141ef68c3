#include "models/psychometric/psychometric.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "math/require.hpp"
#include "math/roots.hpp"
#include "models/psychometric/curve_priors.hpp"
#include "models/psychometric/psychometric_posterior.hpp"

namespace ideal {
namespace {

/// The chance of a lucky guess; nothing for a yes/no task.
std::optional<double> guessingIn(const std::string& task) {
  if (task == "yes-no") return std::nullopt;
  char* rest = nullptr;
  const double alternatives = real(std::strtol(task.c_str(), &rest, 10));
  require<"unknownTask">(alternatives >= 2 && std::string_view(rest) == "afc", task);
  return 1 / alternatives;
}

double correlationWithRank(const Array& values) {
  const Array ranks = Array::LinSpaced(values.size(), -1, 1);
  const Array centred = (values - values.mean()) / (values.maxCoeff() - values.minCoeff());
  return (centred * ranks).sum() / std::sqrt(centred.square().sum() * ranks.square().sum());
}

/// Whether a yes/no curve is well on its way by the first level above 0. A logarithmic axis would leave that stretch
/// out, and the PSE with it. `levels` are in order, and there are three or more.
bool movesNearZero(const Cells& levels) {
  if (levels[0].level != 0 || levels.back().level > 100 * levels[1].level) return false;
  const bool falling = trendOf(levels) < 0;
  const auto headway = [&](const Cell& cell) {
    return falling ? 1 - cell.correct / cell.trials : cell.correct / cell.trials;
  };
  const double firstStep = (falling ? -1 : 1) * trendOf({levels[0], levels[1]});
  // Many false alarms make the first level high too, but level 0 is then as high.
  const double start = headway(levels[0]);
  const double next = headway(levels[1]);
  const bool moves = firstStep > clearTrend && next - start > (headway(levels.back()) - start) / 8;
  return (moves && next > 0.25) || (start < 0.35 && next >= 0.5);
}

/// The lowest and highest level that have a place on the axis. `levels` are in order.
Interval testedRange(const Cells& levels, Axis axis) {
  require<"negativeOnLogAxis">(axis == Axis::linear || levels.front().level >= 0, levels.front().level);
  const auto lowest =
      std::ranges::find_if(levels, [&](const Cell& cell) { return axis == Axis::linear || cell.level > 0; });
  require<"singleLevel">(levels.end() - lowest >= 2);
  return {lowest->level, levels.back().level};
}

/// The height that parts a free floor from a free ceiling, where a user's priors may overlap.
double divideBetween(const Prior& floor, const Prior& ceiling) {
  if (floor.support()[1] <= ceiling.support()[0]) return floor.support()[1];
  const auto medianOf = [](const Prior& prior) {
    return boundary(0, 1, 20, [&](double height) { return prior.cdf(height) < 0.5; });
  };
  const double low = medianOf(floor);
  const double high = medianOf(ceiling);
  require<"ceilingPriorBelowFloor">(low <= high);
  return (low + high) / 2;
}

/// A user's prior or value must still leave the floor under the ceiling.
void keepInOrder(Parameters& parameters, bool tied) {
  Parameter& floor = parameters[PsychometricCurve::floor];
  Parameter& ceiling = parameters[PsychometricCurve::ceiling];
  const double lowest = tied ? 0.5 : floor.fixed.value_or(0);
  require<"ceilingBelowFloor">(ceiling.fixed.value_or(1) > lowest, lowest);
  const double divide = floor.fixed || ceiling.fixed ? lowest : divideBetween(floor.prior, ceiling.prior);
  if (!ceiling.fixed) ceiling.prior = ceiling.prior.within({divide, 1});
  if (!floor.fixed) floor.prior = floor.prior.within({0, ceiling.fixed.value_or(divide)});
  require<"overdispersionTooHigh">(parameters[PsychometricCurve::overdispersion].fixed != 1);
}

std::unique_ptr<Posterior> psychometricPosterior(const ModelSpec& spec, const Cells& cells) {
  if (!spec.curve) refuse<"taskMissing">();
  const ModelOptions& options = *spec.curve;
  for (const double performance : options.levelAt)
    require<"performanceOutOfRange">(performance > 0 && performance < 1, performance);
  const std::optional<double> guessing = guessingIn(options.task);
  require<"tiedWithoutYesNo">(!options.tied || !guessing);
  require<"tiedFloorSet">(!options.tied ||
                          (lookUp(*spec.fix, "floor") == nullptr && lookUp(*spec.priors, "floor") == nullptr));
  const Cells levels = checkedLevels(cells);
  const Spacing spacing{.levels = mapped(levels, &Cell::level), .yeses = guessing ? Cells{} : levels};
  const Axis axis = options.axis.value_or(axisFor(spacing));
  const Interval tested = testedRange(levels, axis);

  // A yes/no curve may as well run either way, but accuracy is taken to rise unless it plainly falls.
  const bool falling =
      options.direction ? options.direction == Direction::falling : trendOf(levels) < (guessing ? -clearTrend : 0);
  const PsychometricCurve shape{.sigmoid = options.sigmoid, .axis = axis, .falling = falling, .tied = options.tied};

  Cells blocks = cells;
  std::erase_if(blocks, [](const Cell& block) { return block.trials == 0; });
  for (Cell& block : blocks) block.location = 0;
  std::ranges::sort(blocks, {}, [](const Cell& block) { return std::tuple(block.level, block.trials, block.correct); });
  const bool hasBlocks = std::ranges::any_of(blocks, [](const Cell& block) { return block.trials > 1; });
  Parameters parameters = adjusted(curveParameters(shape, levels, tested, guessing, hasBlocks), spec.fix, spec.priors);
  keepInOrder(parameters, shape.tied);

  return curvePosterior({.shape = shape, .tested = tested, .yesNo = !guessing, .options = options},
                        std::move(parameters), std::move(blocks));
}

}  // namespace

Axis axisFor(const Spacing& spacing) {
  std::vector<double> levels = spacing.levels;
  if (std::ranges::any_of(levels, [](double level) { return !(level >= 0); })) return Axis::linear;
  std::erase(levels, 0.0);
  std::ranges::sort(levels);
  levels.erase(std::ranges::unique(levels).begin(), levels.end());
  if (levels.size() < 3 || levels.back() < 4 * levels.front()) return Axis::linear;
  const Array distinct = arrayOf(levels);
  if (correlationWithRank(distinct.log()) <= correlationWithRank(distinct)) return Axis::linear;
  const Cells yeses = pooledByLevel(spacing.yeses);
  return yeses.size() >= 3 && movesNearZero(yeses) ? Axis::linear : Axis::log;
}

Model psychometricModel() {
  const std::string name = "psychometric";
  const Cells levels{{.level = 0.5, .trials = 2}, {.level = 1, .trials = 2}};
  return {.name = name,
          .shape = "curve",
          .parameters = curveParameters({}, levels, {0.5, 1}, 0.5, true),
          .posterior = psychometricPosterior,
          .options = {"sigmoid", "axis", "direction", "tied", "levelAt"},
          .rivals = {{name, Sigmoid::normal}, {name, Sigmoid::logistic}, {name, Sigmoid::gumbel}}};
}

}  // namespace ideal
