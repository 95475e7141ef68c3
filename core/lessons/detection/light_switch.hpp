// A criterion against the ideal's, in deciding whether a light is set high or low: Kersten and Mamassian (2009),
// Figure 2.
#pragma once

#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "math/random.hpp"
#include "observers/detector.hpp"

namespace ideal {

struct LightSwitchRequest {
  double sensitivity;
  double criterion;
  Defaulted<DetectionStakes> stakes = {};
  Defaulted<int> trials = 0;
  Defaulted<Seed> seed = 1;
};

struct LightSwitch {
  /// Over the observation.
  Curve likelihoodOfLow;
  Curve likelihoodOfHigh;
  Curve posteriorOfLow;
  Curve posteriorOfHigh;
  /// Over the criterion.
  Curve risks;
  DetectionRates rates;
  double risk;
  double criticalRatio;
  double idealCriterion;
  double idealRisk;
  /// Counts of hits, misses, false alarms and correct rejections.
  Array outcomes;
  /// The last trial's observation, and its place in `outcomes`.
  double latestObservation = 0;
  int latestOutcome = 0;
};

/// More trials from one seed add to those before.
LightSwitch lightSwitch(const LightSwitchRequest& request);

}  // namespace ideal
