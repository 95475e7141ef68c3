#pragma once

#include "math/normal.hpp"
#include "math/require.hpp"

namespace ideal {

struct Normal {
  static constexpr std::string_view signature = "normal(mean, sd)";
  double mean;
  double sd;

  void validate() const { requirePositive<"normalPriorSd">(sd); }
  static Interval support() { return {-infinity, infinity}; }
  double cdf(double x) const { return normalCdf((x - mean) / sd); }
  double logConstant() const { return log(inverseSqrtTwoPi / sd); }

  template <class T>
  T logDensity(const T& x, double logConstant) const {
    const T z = (x - mean) * (1 / sd);
    return logConstant - 0.5 * z * z;
  }
};

}  // namespace ideal
