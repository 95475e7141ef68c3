#include "lessons/efficiency/wasted_samples.hpp"

#include "math/require.hpp"
#include "observers/detector.hpp"
#include "observers/pattern_matcher.hpp"

namespace ideal {
namespace {

constexpr Index side = 10;
constexpr Index samples = side * side;
constexpr double variance = 1;

/// Every sample is +1 or −1, so that each is worth as much as any other.
Array stripes() {
  return Array::NullaryExpr(samples, [](Index i) { return i % side % 4 < 2 ? 1.0 : -1.0; });
}

WastedSamples::Player playerOf(const PatternMatcher& matcher, double intensity) {
  // d′ is proportional to intensity.
  const double gain = matcher.sensitivity(stripes(), variance);
  const auto score = [=](double at) { return forcedChoiceScore(gain * at); };
  return {.sensitivity = gain * intensity,
          .threshold = 1 / gain,
          .psychometric = tabulated(Array::LinSpaced(81, std::log(0.01), std::log(3)).exp(), score),
          .chanceCorrect = score(intensity)};
}

std::optional<double> efficiencyFromScores(int correct, int idealCorrect, int trials) {
  if (2 * std::min(correct, idealCorrect) <= trials || std::max(correct, idealCorrect) == trials) return std::nullopt;
  return efficiencyFrom(forcedChoiceSensitivity(real(correct) / trials),
                        forcedChoiceSensitivity(real(idealCorrect) / trials));
}

}  // namespace

WastedSamples wastedSamples(const WastedSamplesRequest& request) {
  requireWithin<"intensity">(request.intensity, 0.001, 10);
  requireWithin<"numberOfSamplesUsed">(request.used, 1, samples);
  requireWithin<"numberOfTrials">(request.trials, 0, 20'000);
  const Array signal = request.intensity * stripes();
  const PatternMatcher idealMatcher{.weights = stripes()};
  PatternMatcher wastefulMatcher = idealMatcher;
  wastefulMatcher.weights.tail(samples - request.used) = 0;

  auto ideal = playerOf(idealMatcher, request.intensity);
  auto observer = playerOf(wastefulMatcher, request.intensity);
  Rng rng(request.seed, Purpose::simulation);
  const Array example = inWhiteNoise(signal, variance, rng);
  for (int t = 0; t < request.trials; ++t) {
    const Array present = inWhiteNoise(signal, variance, rng);
    const Array absent = inWhiteNoise(Array::Zero(samples), variance, rng);
    const auto isRight = [&](const PatternMatcher& matcher) {
      const double withSignal = matcher.match(present, rng);
      return withSignal > matcher.match(absent, rng);
    };
    if (isRight(idealMatcher)) ++ideal.correct;
    if (isRight(wastefulMatcher)) ++observer.correct;
  }
  return {.signal = signal,
          .stimulus = example,
          .ideal = ideal,
          .observer = observer,
          .scoreAtThreshold = forcedChoiceScore(1),
          .bySamples = real(request.used) / samples,
          .bySensitivities = efficiencyFrom(observer.sensitivity, ideal.sensitivity),
          .byThresholds = std::pow(ideal.threshold / observer.threshold, 2),
          .byScores = efficiencyFromScores(observer.correct, ideal.correct, request.trials)};
}

}  // namespace ideal
