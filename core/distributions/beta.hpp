#pragma once

#include "math/require.hpp"
#include "math/scalar.hpp"
#include "math/special.hpp"

namespace ideal {

struct Beta {
  static constexpr std::string_view signature = "beta(a, b)";
  double a;
  double b;

  void validate() const { requirePositive<"betaPriorShape">(std::min(a, b)); }
  static Interval support() { return {0, 1}; }
  double cdf(double x) const { return betaCdf(a, b, x); }
  double logConstant() const { return -logBeta(a, b); }

  template <class T>
  T logDensity(const T& x, double logConstant) const {
    T sum(logConstant);
    if (a != 1) sum = sum + (a - 1) * log(x);
    if (b != 1) sum = sum + (b - 1) * log(1.0 - x);
    return sum;
  }
};

}  // namespace ideal
