#include "lessons/beyond/unmixing.hpp"

#include "math/arrays.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

constexpr Index callCount = 100;
constexpr double farthestCall = 40;
constexpr double guessedSd = 10;
constexpr double leastSd = 1.5;

Array drawCalls(const Mixture& birds, Seed seed) {
  Rng rng(seed, Purpose::simulation);
  Array calls(callCount);
  for (double& call : calls) {
    const MixtureSource& bird = rng.bernoulli(birds.first.share) ? birds.first : birds.second;
    call = bird.mean + bird.sd * rng.normal();
  }
  return calls;
}

Curve histogramOf(const Array& calls) {
  constexpr Index bins = 20;
  constexpr double width = 2 * farthestCall / bins;
  return {.x = binCentres({-farthestCall, farthestCall}, bins),
          .y = binned(calls, -farthestCall, width, bins, 1 / (width * callCount))};
}

Curve curveOf(const MixtureSource& source) {
  return tabulated(Array::LinSpaced(161, -farthestCall, farthestCall),
                   [&](double at) { return source.jointDensity(at); });
}

}  // namespace

Unmixing unmixCalls(const UnmixingRequest& request) {
  const auto& [separation, firstGuess, secondGuess, steps, seed] = request;
  requireWithin<"separation">(separation, 0, farthestCall);
  requireWithin<"firstGuess">(firstGuess, -farthestCall, farthestCall);
  requireWithin<"secondGuess">(secondGuess, -farthestCall, farthestCall);
  requireWithin<"numberOfSteps">(steps, 0, 10'000);

  const Mixture truth{.first = {.share = 0.4, .mean = -separation / 2, .sd = 5},
                      .second = {.share = 0.6, .mean = separation / 2, .sd = 5}};
  const Array calls = drawCalls(truth, seed);
  Mixture fit{.first = {.share = 0.5, .mean = firstGuess, .sd = guessedSd},
              .second = {.share = 0.5, .mean = secondGuess, .sd = guessedSd}};
  Array responsibilities = Array::Constant(callCount, 0.5);
  Array logLikelihoods(steps / 2 + 1);
  for (int step = 0; step <= steps; ++step) {
    if (step % 2 == 1) {
      responsibilities = fit.responsibilities(calls);
    } else {
      if (step > 0) fit = Mixture::fitted(calls, responsibilities, leastSd);
      logLikelihoods[step / 2] = fit.logLikelihood(calls);
    }
  }
  return {.truth = truth,
          .fit = fit,
          .calls = calls,
          .responsibilities = responsibilities,
          .logLikelihoods = logLikelihoods,
          .histogram = histogramOf(calls),
          .first = curveOf(fit.first),
          .second = curveOf(fit.second)};
}

}  // namespace ideal
