#pragma once

#include "math/require.hpp"
#include "math/scalar.hpp"

namespace ideal {

/// The logarithm is uniform. The ends are on the natural scale.
struct Loguniform {
  static constexpr std::string_view signature = "loguniform(low, high)";
  double low;
  double high;

  void validate() const {
    requirePositive<"loguniformPriorEnd">(low);
    require<"loguniformReversed">(low < high, low, high);
  }
  Interval support() const { return {low, high}; }
  double cdf(double x) const { return (log(x) - log(low)) / (log(high) - log(low)); }
  double logConstant() const { return -log(log(high) - log(low)); }

  template <class T>
  T logDensity(const T& x, double logConstant) const {
    return logConstant - log(x);
  }
};

}  // namespace ideal
