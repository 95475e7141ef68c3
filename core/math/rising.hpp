#pragma once

#include <algorithm>

#include "math/dual.hpp"
#include "math/scalar.hpp"

namespace ideal {

/// Π (start + i × step) for i from 0 to count − 1. Factors are paired from the two ends inwards, since each pair is
/// then the outermost one plus a multiple of step².
template <class T, class Step>
T rising(const T& start, const Step& step, int count) {
  const T outermost = start * (start + real(count - 1) * step);
  const Step square = step * step;
  T product = count % 2 == 1 ? start + real(count / 2) * step : T(1.0);
  for (int i = 0; i < count / 2; ++i) product = product * (outermost + real(i * (count - 1 - i)) * square);
  return product;
}

/// ln Π (start + i × step), where `count` is a whole number and `step` is 10⁻³⁰ or more.
///
/// That is a difference of two log-gammas, which would cancel to nothing as the step shrinks. So a short product is
/// multiplied out. In a long one all but the first factors come from Stirling's series, with the cancellation done on
/// paper.
template <class T, class Step>
T logRising(const T& start, const Step& step, double count) {
  constexpr int mostMultiplied = 64;
  constexpr int beforeStirling = 10;
  if (count == 0) return T(0.0);
  if (count <= mostMultiplied) {
    const T product = rising(start, step, static_cast<int>(count));
    if (!any(product < 1e-280) && !any(product > 1e280)) return log(product);
  }
  const int multiplied = static_cast<int>(std::min<double>(count, beforeStirling));
  const T later = rising(start + step, step, multiplied - 1);
  const T product = start * later;
  const T logProduct = any(product < 1e-280) ? log(start) + log(later) : log(product);
  if (count == multiplied) return logProduct;

  const double rest = count - multiplied;
  const T first = start + real(multiplied) * step;
  const T end = first + rest * step;
  const T inverseFirst = step / first;
  const auto correction = [](const T& inverse) {
    return inverse * polynomial(inverse * inverse, std::array{1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680});
  };
  return logProduct + rest * (log(end) - 1.0) + (1.0 / inverseFirst - 0.5) * log1p(rest * inverseFirst) +
         correction(step / end) - correction(inverseFirst);
}

/// Scaling both arguments by c adds count × ln c, so the derivative in the start gives that in the step.
template <std::size_t N>
Dual<N> logRising(const Dual<N>& start, const Dual<N>& step, double count) {
  const Dual<1> found = logRising(Dual<1>::variable(start.value, 0), step.value, count);
  const double byStart = found.gradient[0];
  return chain(start, step, found.value, byStart, (count - start.value * byStart) / step.value);
}

}  // namespace ideal
