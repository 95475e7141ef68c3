// An equation is written once, as a template on its scalar: `double`, a SIMD `Batch` or a `Dual`.
// These are the operations that all three offer under one name.
#pragma once

#include <array>
#include <cmath>

#include "math/batch.hpp"

namespace ideal {

using std::abs;
using std::exp;
using std::log;
using std::log1p;
using std::sqrt;

inline bool any(bool condition) { return condition; }
inline double select(bool condition, double ifTrue, double ifFalse) { return condition ? ifTrue : ifFalse; }

template <class T>
T logit(const T& probability) {
  return log(probability / (1.0 - probability));
}

inline double logistic(double logOdds) { return 1 / (1 + exp(-logOdds)); }

/// Horner's rule, lowest power first.
template <class T, std::size_t N>
T polynomial(const T& x, const std::array<double, N>& coefficients) {
  T sum(coefficients.back());
  for (std::size_t i = N - 1; i-- > 0;) sum = sum * x + coefficients[i];
  return sum;
}

}  // namespace ideal
