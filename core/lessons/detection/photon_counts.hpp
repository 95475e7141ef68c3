// Telling two lights apart by counting photons, beside the normal curves that approximate the counts.
#pragma once

#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "observers/detector.hpp"

namespace ideal {

struct PhotonCountsRequest {
  /// The mean counts.
  double low;
  double high;
  /// How far the criterion is above the ideal's.
  Defaulted<int> caution = 0;
};

struct PhotonCounts {
  Curve massesOfLow;
  Curve massesOfHigh;
  Curve normalOfLow;
  Curve normalOfHigh;
  /// A point for each whole criterion.
  Curve roc;
  Curve normalRoc;
  /// The fewest that get a "yes".
  int criterion;
  int idealCriterion;
  DetectionRates rates;
  double sensitivity;
};

PhotonCounts photonCounts(const PhotonCountsRequest& request);

}  // namespace ideal
