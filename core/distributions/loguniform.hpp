#pragma once

#include "distributions/uniform.hpp"

namespace ideal {

/// The logarithm is uniform. The ends are on the natural scale.
struct Loguniform {
  static constexpr std::string_view signature = "loguniform(low, high)";
  double low;
  double high;

  void validate() const {
    requirePositive<"loguniformPriorEnd">(low);
    Uniform{low, high}.validate();
  }
  Interval support() const { return {low, high}; }
  double cdf(double x) const { return log(x / low) / log(high / low); }
  double logConstant() const { return -log(log(high / low)); }

  template <class T>
  T logDensity(const T& x, double logConstant) const {
    return logConstant - log(x);
  }
};

}  // namespace ideal
