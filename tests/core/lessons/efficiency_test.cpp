#include "lessons/efficiency/added_noise.hpp"
#include "lessons/efficiency/frequency_of_seeing.hpp"
#include "lessons/efficiency/wasted_samples.hpp"
#include "observers/counter.hpp"
#include "observers/detector.hpp"
#include "observers/pattern_matcher.hpp"
#include "support.hpp"

namespace ideal {

TEST_CASE("efficiency: the ideal's d′ is the root of energy over variance, whatever the pattern") {
  const Array signal{{3, -4, 0, 12}};
  CHECK_THAT(PatternMatcher{.weights = 0.1 * signal}.sensitivity(signal, 4), WithinRel(6.5, 1e-12));
}

TEST_CASE("efficiency: a noisy matcher with the wrong weights reaches d′ = 1 at its threshold energy") {
  constexpr int trials = 20'000;
  constexpr double variance = 3;
  const PatternMatcher matcher{.weights = Array{{2, 2, 0}}, .equivalentNoise = 2};
  const ObserverLimits limits{.calculation = 0.5, .equivalentNoise = 2};
  const Array signal{{std::sqrt(limits.thresholdEnergy(variance)), 0, 0}};
  CHECK_THAT(matcher.sensitivity(signal, variance), WithinRel(1, 1e-12));

  Rng rng(1, Purpose::simulation);
  int correct = 0;
  for (int t = 0; t < trials; ++t) {
    const double withSignal = matcher.match(inWhiteNoise(signal, variance, rng), rng);
    if (withSignal > matcher.match(inWhiteNoise(Array::Zero(3), variance, rng), rng)) ++correct;
  }
  CHECK_THAT(real(correct) / trials, withinBinomialError(forcedChoiceScore(1), trials));
}

TEST_CASE("efficiency: a perfect score gives no estimate") {
  CHECK_FALSE(wastedSamples({.intensity = 1, .used = 4, .trials = 200}).byScores.has_value());
}

TEST_CASE("efficiency: two flashes recover the share of photons that a counter catches") {
  const Counter counter{.criterion = 100, .share = 0.1};
  const auto found = twoFlashes(
      {.dim = 900, .bright = 1100, .seenDim = counter.chanceOfYes(900), .seenBright = counter.chanceOfYes(1100)});
  CHECK_THAT(found.efficiency, WithinRel(0.1, 0.01));
}

TEST_CASE("efficiency: ignoring a counter's dark events understates its share of the photons") {
  const Counter counter{.criterion = 16, .share = 0.12, .dark = 5};
  FrequencyOfSeeingRequest request{
      .photons = {30, 60, 90, 120, 180}, .seen = {}, .flashes = 50, .criterion = 1, .threshold = 88.9, .dark = 5};
  for (const double photons : request.photons) request.seen.push_back(counter.chanceOfYes(photons));
  CHECK(frequencyOfSeeing(request).bestCriterion == counter.criterion);
  request.dark = 0;
  CHECK(frequencyOfSeeing(request).bestShare < counter.share);
}

TEST_CASE("efficiency: impossible requests are refused") {
  CHECK_THROWS_AS(wastedSamples({.intensity = 1, .used = 101}), std::invalid_argument);
  CHECK_THROWS_AS(addedNoise({.model = {.calculation = 0}, .variance = 1}), std::invalid_argument);
  CHECK_THROWS_AS(twoFlashes({.dim = 50, .bright = 90, .seenDim = 0, .seenBright = 1}), std::invalid_argument);
  CHECK_THROWS_AS(
      frequencyOfSeeing({.photons = {50}, .seen = {}, .flashes = 50, .criterion = 6, .threshold = 90, .dark = 0}),
      std::invalid_argument);
}

}  // namespace ideal
