// Curves that are ½ at 0, and go from 0.05 to 0.95 over one unit.
#pragma once

#include <numbers>

#include "math/normal.hpp"
#include "math/special.hpp"
#include "models/spec.hpp"

namespace ideal {

/// The distance from 0.05 to 0.95 on each curve's own scale: 2 z(0.95), 2 ln 19, and ln(ln 0.05 / ln 0.95).
inline constexpr double normalSpan = 3.2897072539029444;
inline constexpr double logisticSpan = 5.8888779583328805;
inline constexpr double gumbelSpan = 4.067383949407113;

/// F and 1 − F, with neither lost to rounding.
template <class T>
struct Tails {
  T below;
  T above;
};

template <class T>
Tails<T> sigmoidAt(Sigmoid sigmoid, const T& z) {
  if (sigmoid == Sigmoid::gumbel) {
    // Past this the curve is 1, and an infinite hazard would give the gradient a NaN.
    const T hazard = std::numbers::ln2 * exp(gumbelSpan * select(z > 2.0, T(2.0), z));
    const T survival = exp(-hazard);
    return {select(hazard < 1e-5, hazard * (1.0 - 0.5 * hazard), 1.0 - survival), survival};
  }
  const auto logisticTail = [&] {
    const T odds = exp(-logisticSpan * abs(z));
    return odds / (1.0 + odds);
  };
  const T tail = sigmoid == Sigmoid::normal ? normalTail(normalSpan * z) : logisticTail();
  return {select(z < 0.0, tail, 1.0 - tail), select(z < 0.0, 1.0 - tail, tail)};
}

/// The curve has one argument, so one derivative serves for all N.
template <std::size_t N>
  requires(N > 1)
Tails<Dual<N>> sigmoidAt(Sigmoid sigmoid, const Dual<N>& z) {
  const auto [below, above] = sigmoidAt(sigmoid, Dual<1>::variable(z.value, 0));
  return {chain(z, below.value, below.gradient[0]), chain(z, above.value, above.gradient[0])};
}

/// Where the curve reaches `share`, which lies strictly between 0 and 1.
inline double inverseSigmoid(Sigmoid sigmoid, double share) {
  if (sigmoid == Sigmoid::normal) return normalQuantile(share) / normalSpan;
  if (sigmoid == Sigmoid::logistic) return logit(share) / logisticSpan;
  return log(-std::log1p(-share) / std::numbers::ln2) / gumbelSpan;
}

}  // namespace ideal
