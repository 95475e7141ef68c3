#pragma once

#include "distributions/normal.hpp"

namespace ideal {

/// The logarithm is normal with this mean and standard deviation.
struct Lognormal {
  static constexpr std::string_view signature = "lognormal(mean, sd)";
  double mean;
  double sd;

  void validate() const { requirePositive<"lognormalPriorSd">(sd); }
  static Interval support() { return {0, infinity}; }
  double cdf(double x) const { return Normal{mean, sd}.cdf(log(x)); }
  double logConstant() const { return Normal{mean, sd}.logConstant(); }

  template <class T>
  T logDensity(const T& x, double logConstant) const {
    const T logX = log(x);
    return Normal{mean, sd}.logDensity(logX, logConstant) - logX;
  }
};

}  // namespace ideal
