#include "lessons/inference/listening.hpp"

#include <algorithm>

#include "math/require.hpp"

namespace ideal {
namespace {

constexpr double greatest = 1e6;

void validate(const Listener& listener) {
  requireWithin<"priorMean">(listener.priorMean, -greatest, greatest);
  requireWithin<"priorSd">(listener.priorSd, 1 / greatest, greatest);
  requireWithin<"noiseSd">(listener.noiseSd, 1 / greatest, greatest);
}

}  // namespace

Listening listening(const ListeningRequest& request) {
  const auto& [listener, known] = request;
  validate(listener);
  requireWithin<"knownValue">(known, -greatest, greatest);
  return {.prior = bellCurve(listener.priorMean, listener.priorSd),
          .likelihood = bellCurve(known, listener.noiseSd),
          .posterior = bellCurve(listener.posteriorMean(known), listener.posteriorSd()),
          .weight = listener.weight()};
}

Curve drawSounds(const SoundsRequest& request) {
  const auto& [listener, trials, seed] = request;
  validate(listener);
  requireWithin<"numberOfTrials">(trials, 1, 100'000);
  Rng rng(seed, Purpose::simulation);
  Array states(trials);
  Array observations(trials);
  for (Index t = 0; t < trials; ++t) {
    states[t] = listener.priorMean + listener.priorSd * rng.normal();
    observations[t] = states[t] + listener.noiseSd * rng.normal();
  }
  return {.x = states, .y = observations};
}

PointingExperiment pointingExperiment(const SoundsRequest& request) {
  const Listener& listener = request.listener;
  const auto [states, observations] = drawSounds(request);
  const Array responses = observations.unaryExpr([&](double x) { return listener.posteriorMean(x); });
  const Array offsets = states - listener.priorMean;
  const double slope = (offsets * (responses - listener.priorMean)).sum() / offsets.square().sum();
  // A weight fixes only the ratio of the two variances, which is all that the prediction needs.
  const double weight = std::clamp(slope, 0.0, 1.0);
  const Listener inDoubleNoise{.priorSd = std::sqrt(weight), .noiseSd = 2 * std::sqrt(1 - weight)};
  return {.responses = {.x = states, .y = responses}, .slope = slope, .slopeInDoubleNoise = inDoubleNoise.weight()};
}

}  // namespace ideal
