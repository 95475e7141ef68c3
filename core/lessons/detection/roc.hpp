// The receiver operating characteristic: hits against false alarms, as the criterion moves.
#pragma once

#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "math/random.hpp"
#include "observers/detector.hpp"

namespace ideal {

struct RocRequest {
  double separation;
  double spread;
  double criterion;
  /// Of 2AFC, to set beside the area.
  Defaulted<int> trials = 0;
  Defaulted<Seed> seed = 1;
};

struct Roc {
  Curve noise;
  Curve signal;
  Curve curve;
  /// The same points as z scores.
  Curve zCurve;
  DetectionRates rates;
  DetectionRates zRates;
  /// z(H) − z(F).
  double sensitivity;
  double area;
  /// How many trials of 2AFC the max rule got right.
  int correct;
  /// The ideal observer that makes as many false alarms as the criterion does.
  Detector ideal;
  double idealHits;
  Curve idealCurve;
};

Roc roc(const RocRequest& request);

/// The ROC of an observer with one criterion.
Curve rocCurve(const DetectionTask& task);

}  // namespace ideal
