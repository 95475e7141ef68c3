#include "lessons/beyond/learning.hpp"

#include "math/normal.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

constexpr double farthest = 40;
constexpr double widest = 24;
constexpr Index columns = 161;
constexpr Index rows = 72;

Array beliefMap(const Learner& learner, const Array& means, const Array& sds) {
  Array logs(rows * columns);
  for (Index row = 0; row < rows; ++row)
    for (Index column = 0; column < columns; ++column)
      logs[row * columns + column] = learner.logBelief(means[column], sds[row]);
  return (logs - logs.maxCoeff()).exp();
}

}  // namespace

Learning learnPrior(const LearningRequest& request) {
  auto [learner, worldMean, worldSd, trials, seed] = request;
  requireWithin<"firstGuessWorth">(learner.experience, 1, 1e6);
  requireWithin<"guessedMean">(learner.mean, -farthest, farthest);
  requireWithin<"guessedSd">(learner.spread, 1, widest);
  requireWithin<"worldMean">(worldMean, -farthest, farthest);
  requireWithin<"worldSd">(worldSd, 1, widest);
  requireWithin<"numberOfTrials">(trials, 0, 100'000);

  Rng rng(seed, Purpose::simulation);
  Array states(trials);
  for (double& state : states) {
    state = worldMean + worldSd * rng.normal();
    learner.see(state);
  }
  const Array directions = Array::LinSpaced(columns, -farthest, farthest);
  const Array sds = Array::LinSpaced(rows, widest / rows, widest);
  return {.learner = learner,
          .states = states,
          .directions = directions,
          .world = directions.unaryExpr([&](double s) { return normalDensity(s, worldMean, worldSd); }),
          .predictive = directions.unaryExpr([&](double s) { return learner.predictiveDensity(s); }),
          .sds = sds,
          .belief = beliefMap(learner, directions, sds)};
}

}  // namespace ideal
