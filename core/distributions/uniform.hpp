#pragma once

#include "math/require.hpp"
#include "math/scalar.hpp"

namespace ideal {

struct Uniform {
  static constexpr std::string_view signature = "uniform(low, high)";
  double low;
  double high;

  void validate() const { require<"uniformReversed">(low < high, low, high); }
  Interval support() const { return {low, high}; }
  double cdf(double x) const { return (x - low) / (high - low); }
  double logConstant() const { return -log(high - low); }

  template <class T>
  T logDensity(const T& /*x*/, double logConstant) const {
    return T(logConstant);
  }
};

}  // namespace ideal
