#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "math/scalar.hpp"

namespace ideal {

/// Running totals of importance weights, whose mean is the evidence.
struct WeightTally {
  double count = 0;
  /// The sums are of weights divided by the exponential of this.
  double logUnit = -1e300;
  double sum = 0;
  double sumOfSquares = 0;

  void add(const Array& logWeights) {
    const double largest = std::max(logUnit, logWeights.maxCoeff());
    const Array weights = exponentials(logWeights - largest);
    merge({.count = real(weights.size()),
           .logUnit = largest,
           .sum = weights.sum(),
           .sumOfSquares = dot(weights, weights)});
  }

  void merge(const WeightTally& other) {
    const double largest = std::max(logUnit, other.logUnit);
    const double own = std::exp(logUnit - largest);
    const double others = std::exp(other.logUnit - largest);
    *this = {.count = count + other.count,
             .logUnit = largest,
             .sum = sum * own + other.sum * others,
             .sumOfSquares = sumOfSquares * own * own + other.sumOfSquares * others * others};
  }

  double effectiveCount() const { return sum > 0 ? sum * sum / sumOfSquares : 0; }
  double logMean() const { return logUnit + std::log(sum / count); }
  /// Nothing where the weights are too uneven to give it within about 0.03.
  std::optional<double> logEvidence() const {
    if (effectiveCount() < 100 || 1 / effectiveCount() - 1 / count > 1e-3) return std::nullopt;
    return logMean();
  }
};

}  // namespace ideal
