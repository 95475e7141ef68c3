#include "models/lab/apparatus.hpp"

#include <numbers>

#include "math/require.hpp"
#include "math/scalar.hpp"
#include "math/srgb.hpp"
#include "observers/detector.hpp"
#include "observers/pattern_matcher.hpp"

namespace ideal {
namespace {

constexpr double turn = 2 * std::numbers::pi;
/// Leaves room for the noise, so that a check is hardly ever clipped.
constexpr double highestLevel = 0.5;
constexpr int mostOctaves = 7;

/// Half of white's luminance, to the nearest code.
constexpr double backgroundCode = 188;

/// A vertical grating under a Gaussian window, with a bright bar in the middle. Lengths are in checks.
Array gratingPatch() {
  constexpr Index side = 24;
  constexpr double period = 8;
  constexpr double windowSd = 4;
  Array patch(side * side);
  for (Index row = 0; row < side; ++row) {
    for (Index column = 0; column < side; ++column) {
      const double x = real(column) - real(side - 1) / 2;
      const double y = real(row) - real(side - 1) / 2;
      patch[row * side + column] = std::cos(turn * x / period) * exp(-(x * x + y * y) / (2 * windowSd * windowSd));
    }
  }
  return patch;
}

/// Lengths are in samples at 16 kHz: a burst of 400 ms, with a 1 kHz tone in its middle 200 ms, and ramps of 20 ms.
constexpr Index burst = 6400;
constexpr double tonePeriod = 16;
constexpr double ramp = 320;

/// Rises as a raised cosine from `margin` samples into the burst, and falls likewise, so that nothing clicks.
double gate(Index sample, Index margin) {
  const double inside = real(std::min(sample, burst - 1 - sample) - margin);
  return 0.5 - 0.5 * std::cos(turn / 2 * std::clamp(inside / ramp, 0.0, 1.0));
}

Array tone() {
  return Array::NullaryExpr(burst, [](Index i) { return gate(i, burst / 4) * std::cos(turn * real(i) / tonePeriod); });
}

/// Dithering adds a sixth of a squared step to the variance, so the Gaussian part is made that much smaller.
double varianceBeforeDithering(double noise) {
  const double step = luminanceOf(backgroundCode + 0.5) - luminanceOf(backgroundCode - 0.5);
  return noise * noise - std::pow(step / luminanceOf(backgroundCode), 2) / 6;
}

}  // namespace

Apparatus::Apparatus(const std::string& task, double noiseSd)
    : task(task),
      isYesNo(task == "yes-no"),
      isSound(task == "tone"),
      noise(noiseSd),
      pattern(isSound ? tone() : gratingPatch()),
      idealThreshold(1 / PatternMatcher{pattern}.sensitivity(pattern, noise * noise)),
      lowestLevel(idealThreshold / 2) {
  require<"unknownLabTask">(isYesNo || isSound || task == "2afc", task);
  requireWithin<"noise">(noise, 0.01, 0.2);
  octaves = std::min(mostOctaves, static_cast<int>(octaveOf(highestLevel)));
}

int Apparatus::stepOf(const Cell& cell, int stepsPerOctave) const {
  const double step = std::round(octaveOf(cell.level) * stepsPerOctave);
  require<"levelNeverShown">(step >= 0 && step <= octaves * stepsPerOctave, cell.level);
  requireWithin<"location">(cell.location, 1, 2);
  return static_cast<int>(step);
}

LabTrial labTrial(const LabTrialRequest& request) {
  const Apparatus apparatus(request.task, request.noise);
  requireWithin<"level">(request.level, 0, highestLevel);
  requireWithin<"sample">(request.sample, 0, 1e7);
  requirePositive<"stakes">(request.stakes);

  Rng rng(request.seed, Purpose::simulation, request.sample);
  const int location = rng.bernoulli(0.5) ? 1 : 2;
  const Index size = apparatus.pattern.size();
  const int places = apparatus.isYesNo ? 1 : 2;
  const double variance = request.noise * request.noise;
  const double sd = sqrt(apparatus.isSound ? variance : varianceBeforeDithering(request.noise));
  const double background = luminanceOf(backgroundCode);

  Array samples(places * size);
  double logOdds = 0;
  for (int place = 1; place <= places; ++place) {
    for (Index i = 0; i < size; ++i) {
      const double signal = request.level * apparatus.pattern[i];
      const double wanted = (place == location ? signal : 0) + sd * rng.normal();
      const double sample = apparatus.isSound ? gate(i, 0) * wanted : ditheredCode(background * (1 + wanted), rng);
      const double shown = apparatus.isSound ? sample : luminanceOf(sample) / background - 1;
      samples[(place - 1) * size + i] = sample;
      logOdds += (place == 1 ? 1 : -1) * signal * (shown - signal / 2) / variance;
    }
  }
  return {.location = location,
          .samples = samples,
          .idealPosterior = logistic(logOdds),
          .idealResponse = logOdds > log(DetectionStakes{.miss = request.stakes}.criticalRatio()) ? 1 : 2};
}

}  // namespace ideal
