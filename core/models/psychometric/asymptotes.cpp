#include "models/psychometric/asymptotes.hpp"

#include <Eigen/LU>
#include <algorithm>

namespace ideal {
namespace {

/// The counts with their levels running from 0 to 1 towards the ceiling, and neighbours pooled where there are many.
/// On a logarithmic axis, level 0 lies far beyond one end.
Cells rescaled(const Cells& levels, const PsychometricCurve& shape, Interval tested) {
  constexpr std::size_t mostRuns = 60;
  const Interval ends{positionOn(shape.axis, tested[0]), positionOn(shape.axis, tested[1])};
  Cells runs(std::min(levels.size(), mostRuns));
  for (std::size_t i = 0; const Cell& cell : levels) {
    const double along = std::max(-3.0, (positionOn(shape.axis, cell.level) - ends[0]) / (ends[1] - ends[0]));
    Cell& run = runs[i++ * runs.size() / levels.size()];
    run.correct += cell.correct;
    run.trials += cell.trials;
    run.level += ((shape.falling ? 1 - along : along) - run.level) * cell.trials / run.trials;
  }
  return runs;
}

struct Logistic {
  /// At the levels 0 and 1.
  Eigen::Vector2d logOdds = Eigen::Vector2d::Zero();
  double logLikelihood = -infinity;
};

/// The best logistic curve between these two heights, by Fisher scoring.
Logistic logisticThrough(const Cells& runs, double floor, double ceiling) {
  // A slight ridge keeps a perfect step finite.
  constexpr double ridge = 1e-3;
  constexpr double longestStep = 3;
  Logistic best;
  Eigen::Vector2d logOdds = Eigen::Vector2d::Zero();
  for (int step = 0; step < 25; ++step) {
    Eigen::Vector2d score = -ridge * logOdds;
    Eigen::Matrix2d information = ridge * Eigen::Matrix2d::Identity();
    double logLikelihood = 0;
    for (const Cell& run : runs) {
      const Eigen::Vector2d weights(1 - run.level, run.level);
      const double share = logistic(std::clamp(weights.dot(logOdds), -30.0, 30.0));
      const double chance = std::lerp(floor, ceiling, share);
      const double rise = (ceiling - floor) * share * (1 - share);
      const double gain = rise / (chance * (1 - chance));
      logLikelihood += run.correct * log(chance) + (run.trials - run.correct) * log1p(-chance);
      score += (run.correct - run.trials * chance) * gain * weights;
      information += run.trials * rise * gain * weights * weights.transpose();
    }
    if (logLikelihood > best.logLikelihood) best = {.logOdds = logOdds, .logLikelihood = logLikelihood};
    const Eigen::Vector2d move = information.inverse() * score;
    logOdds += move / std::max(1.0, move.norm() / longestStep);
  }
  return best;
}

}  // namespace

Asymptotes asymptotesOf(const Cells& levels, const PsychometricCurve& shape, Interval tested) {
  // The more trials there are, the less of the prior's pull their error hides, so the further the levels must go.
  const bool few = summaryOf(levels).trials <= 300;
  if (few && levels.size() <= 3) return {};
  const double widthsNeeded = few ? 0.6 : 0.9;

  const Cells runs = rescaled(levels, shape, tested);
  const Logistic whole = logisticThrough(runs, 0, 1);
  const Eigen::Array2d widths = whole.logOdds.array() * Eigen::Array2d(-1, 1) / logisticSpan;
  // A plateau is allowed for if it fits about as well. But a curve that is shallow throughout hardly bends, so it
  // always would, and there the plateau must fit plainly better.
  const double gainNeeded = widths.maxCoeff() < 0.45 ? 2 : -0.5;
  const auto plateauGap = [&](bool isFloor) {
    double found = 0;
    double toBeat = whole.logLikelihood + gainNeeded;
    for (const double gap : {0.2, 0.3, 0.4, 0.5, 0.6, 0.7}) {
      const double fit = logisticThrough(runs, isFloor ? gap : 0, isFloor ? 1 : 1 - gap).logLikelihood;
      if (fit > toBeat) found = gap;
      toBeat = std::max(toBeat, fit);
    }
    return found;
  };
  const auto judged = [&](bool isFloor, double gap) {
    if (gap > 0) return Asymptote::raised;
    const bool hasLevelZero = levels.front().level < tested[0] && isFloor != shape.falling;
    return hasLevelZero || widths[isFloor ? 0 : 1] >= widthsNeeded ? Asymptote::ordinary : Asymptote::unreached;
  };
  const double below = plateauGap(true);
  const double above = plateauGap(false);
  return {.floor = judged(true, below), .ceiling = judged(false, above), .divide = (below + 1 - above) / 2};
}

}  // namespace ideal
