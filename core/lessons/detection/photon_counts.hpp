// Telling two lights apart by counting photons, beside the normal curves that approximate the counts.
#pragma once

#include "lessons/bell_curve.hpp"
#include "lessons/detection/roc.hpp"
#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "math/require.hpp"
#include "observers/counter.hpp"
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

inline PhotonCounts photonCounts(const PhotonCountsRequest& request) {
  const double low = request.low;
  const double high = request.high;
  requireWithin<"lowMean">(low, 0.01, 1000);
  requireWithin<"highMean">(high, 1.001 * low, 2000);
  requireWithin<"caution">(request.caution, -1000, 1000);

  const auto most = static_cast<Index>(high + 5 * std::sqrt(high)) + 4;
  const Array counts = Array::LinSpaced(most + 1, 0, real(most));
  const auto overCounts = [&](double (*chance)(Index, double), double mean) {
    return tabulated(counts, [&](double count) { return chance(std::lround(count), mean); });
  };
  const Counter ideal = idealCounter(low, high);
  const Counter observer{.criterion = std::max<Index>(0, ideal.criterion + request.caution)};
  const double sensitivity = countingSensitivity(low, high);
  return {.massesOfLow = overCounts(poissonMass, low),
          .massesOfHigh = overCounts(poissonMass, high),
          .normalOfLow = bellCurve(low, countingSd(low, high)).curve,
          .normalOfHigh = bellCurve(high, countingSd(low, high)).curve,
          .roc = {.x = overCounts(poissonTail, low).y, .y = overCounts(poissonTail, high).y},
          .normalRoc = rocCurve({.separation = sensitivity}),
          .criterion = static_cast<int>(observer.criterion),
          .idealCriterion = static_cast<int>(ideal.criterion),
          .rates = {.hits = observer.chanceOfYes(high), .falseAlarms = observer.chanceOfYes(low)},
          .sensitivity = sensitivity};
}

}  // namespace ideal
