// Thresholds in added noise, which split an observer's efficiency into calculation and transduction.
#pragma once

#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "math/random.hpp"
#include "observers/pattern_matcher.hpp"

namespace ideal {

struct AddedNoiseRequest {
  ObserverLimits model;
  /// Of the added noise, where the efficiency is to be split.
  double variance;
  /// Whose thresholds to measure.
  Defaulted<ObserverLimits> tested = {};
  Defaulted<Seed> seed = 1;
};

struct AddedNoise {
  /// Over the added noise's variance. The model's thresholds are continued back to where they would be zero.
  Curve thresholds;
  Curve idealThresholds;
  Curve measuredThresholds;
  Curve transductions;
  Curve efficiencies;
  double threshold;
  double transduction;
  double efficiency;
};

AddedNoise addedNoise(const AddedNoiseRequest& request);

}  // namespace ideal
