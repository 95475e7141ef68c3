#include "lessons/two_alternative/decision_space.hpp"

#include "analysis/design/simulation.hpp"
#include "math/require.hpp"
#include "observers/max_observer.hpp"
#include "observers/trial.hpp"

namespace ideal {
namespace {

void add(Observation x, DecisionSpace::Trials& trials) {
  trials.first.push_back(x.first);
  trials.second.push_back(x.second);
  trials.difference.push_back(x.first - x.second);
}

double chanceFor(const DecisionSpaceRequest& request, double chanceOfFirst) {
  const Named<double> parameters{{"variance", request.variance}, {"bias", request.bias}};
  return chanceCorrect("trial", parameters, request.intensity, chanceOfFirst);
}

DecisionSpace::Side sideAt(Location signal, const DecisionSpaceRequest& request) {
  const bool isFirst = signal == Location::first;
  return {.difference = bellCurve(isFirst ? request.intensity : -request.intensity, std::sqrt(2 * request.variance)),
          .chanceCorrect = chanceFor(request, isFirst ? 1 : 0)};
}

}  // namespace

DecisionSpace decisionSpace(const DecisionSpaceRequest& request) {
  requireWithin<"numberOfTrials">(request.trials, 0, 100'000);
  DecisionSpace space{.signalFirst = sideAt(Location::first, request),
                      .signalSecond = sideAt(Location::second, request),
                      .chanceCorrect = chanceFor(request, 0.5)};
  const MaxObserver observer{.variance = request.variance, .bias = request.bias};
  Rng rng(request.seed, Purpose::simulation);
  for (int t = 1; t <= request.trials; ++t) {
    const Trial trial = runTrial(observer, {.intensity = request.intensity}, rng);
    auto& side = trial.location == Location::first ? space.signalFirst : space.signalSecond;
    add(trial.observation, trial.response == trial.location ? side.correct : side.wrong);
    if (t == request.trials) add(trial.observation, space.latest);
  }
  return space;
}

}  // namespace ideal
