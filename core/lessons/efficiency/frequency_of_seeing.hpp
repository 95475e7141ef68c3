// How few photons vision needs, from how often dim flashes are seen: Hecht, Shlaer and Pirenne (1942), and Barlow
// (1962).
#pragma once

#include <vector>

#include "math/arrays.hpp"

namespace ideal {

struct FrequencyOfSeeingRequest {
  /// The mean number at the cornea for each strength of flash, and the proportion of `flashes` that were seen.
  std::vector<double> photons;
  std::vector<double> seen;
  int flashes;
  /// The counter to try. Its share of the photons is whatever makes it see half the flashes of `threshold` photons.
  int criterion;
  double threshold;
  double dark;
};

struct FrequencyOfSeeing {
  Curve curve;
  /// Zero where dark events alone reach the criterion half the time or more.
  double share;
  /// The deviance: twice the log likelihood lost against a curve through every point.
  double misfit;
  /// Over the share, with a point for each criterion from 1 to 30.
  Curve misfits;
  int bestCriterion;
  double bestShare;
};

FrequencyOfSeeing frequencyOfSeeing(const FrequencyOfSeeingRequest& request);

struct TwoFlashesRequest {
  double dim;
  double bright;
  double seenDim;
  double seenBright;
};

struct TwoFlashes {
  double sensitivity;
  double idealSensitivity;
  double efficiency;
};

/// Quantum efficiency from two points of the curve, with the counts taken to be normal.
TwoFlashes twoFlashes(const TwoFlashesRequest& request);

}  // namespace ideal
