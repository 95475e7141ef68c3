// An observer that ignores some of a picture's samples, against the ideal, in 2AFC with noise of variance 1.
#pragma once

#include <optional>

#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "math/random.hpp"

namespace ideal {

struct WastedSamplesRequest {
  /// How far each sample of the signal is above or below the background.
  double intensity;
  /// Of the 100 samples, from the first.
  int used;
  Defaulted<int> trials = 0;
  Defaulted<Seed> seed = 1;
};

struct WastedSamples {
  struct Player {
    double sensitivity;
    /// The intensity that gives d′ = 1.
    double threshold;
    Curve psychometric;
    double chanceCorrect;
    int correct = 0;
  };

  /// Ten rows of ten.
  Array signal;
  Array stimulus;
  Player ideal;
  Player observer;
  double scoreAtThreshold;
  double bySamples;
  double bySensitivities;
  double byThresholds;
  /// From the simulated trials, unless a score was perfect or no better than chance.
  std::optional<double> byScores;
};

/// Both observers see the same stimuli.
WastedSamples wastedSamples(const WastedSamplesRequest& request);

}  // namespace ideal
