#include "lessons/trial_by_trial/followed_trial.hpp"

#include <cmath>

#include "analysis/design/simulation.hpp"
#include "math/normal.hpp"
#include "math/require.hpp"
#include "observers/trial.hpp"

namespace ideal {
namespace {

DrawnValue fromNormal(double value, double mean, double variance) {
  const double sd = std::sqrt(variance);
  const Array x = Array::LinSpaced(121, mean - 4.5 * sd, mean + 4.5 * sd);
  return {.value = value, .density = tabulated(x, [&](double at) { return normalDensity(at, mean, sd); })};
}

}  // namespace

FollowedTrial followTrial(const FollowedTrialRequest& request) {
  const auto& [observer, intensity, trials, seed] = request;
  requireWithin<"trialNumber">(trials, 1, 100'000);
  const Named<double> parameters{{"variance", observer.variance}, {"bias", observer.bias}, {"lapse", observer.lapse}};
  std::vector tallies{ResponseTally{.chance = chanceCorrect("trial", parameters, intensity, 1)},
                      ResponseTally{.chance = 1 - chanceCorrect("trial", parameters, intensity, 0)}};

  Rng rng(seed, Purpose::simulation);
  Trial trial{};  // NOLINT(bugprone-invalid-enum-default-initialization): the loop runs at least once
  for (int t = 0; t < trials; ++t) {
    trial = runTrial(observer, {.intensity = intensity}, rng);
    ResponseTally& tally = tallies[trial.location == Location::first ? 0 : 1];
    ++tally.trials;
    tally.saidFirst += static_cast<int>(trial.response == Location::first);
  }

  const auto [first, second] = trial.observation;
  const double firstMean = trial.location == Location::first ? intensity : 0;
  const double secondMean = intensity - firstMean;
  const double saysFirst = trial.decision == Location::first ? 1 - observer.lapse / 2 : observer.lapse / 2;
  return {.location = static_cast<int>(trial.location),
          .observations = {fromNormal(first, firstMean, observer.variance),
                           fromNormal(second, secondMean, observer.variance)},
          .difference = fromNormal(first - second, firstMean - secondMean, 2 * observer.variance),
          .decision = static_cast<int>(trial.decision),
          .responseChances = {saysFirst, 1 - saysFirst},
          .response = static_cast<int>(trial.response),
          .tallies = tallies};
}

}  // namespace ideal
