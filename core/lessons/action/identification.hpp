// Naming one of several patterns in noise: one trial in full, and the confusions over many.
#pragma once

#include <vector>

#include "math/arrays.hpp"
#include "math/random.hpp"

namespace ideal {

struct IdentificationRequest {
  /// Each pattern's pixels without noise.
  std::vector<std::vector<double>> templates;
  /// How often each pattern occurs, on any scale.
  std::vector<double> frequencies;
  /// If not, the observer takes the patterns to be equally common.
  bool usesPrior;
  double noiseSd;
  /// The pattern on the trial that is given in full.
  int shown;
  /// Of each pattern.
  int trials;
  Seed seed;
};

struct Identification {
  Array image;
  /// As the observer believes them.
  Array prior;
  Array posterior;
  int response;
  /// The share of each pattern's trials that drew each response, a row for each pattern.
  Array confusions;
  /// The proportion correct when the patterns occur at their frequencies.
  double correct;
};

Identification identification(const IdentificationRequest& request);

}  // namespace ideal
