#pragma once

#include "math/arrays.hpp"
#include "math/normal.hpp"

namespace ideal {

/// A normal distribution, ready to draw.
struct BellCurve {
  double mean;
  double sd;
  /// The density at the mean.
  double peak;
  Curve curve;
};

inline BellCurve bellCurve(double mean, double sd) {
  constexpr Index points = 121;
  constexpr double reach = 5;
  const auto density = [=](double at) { return normalDensity(at, mean, sd); };
  const Array x = Array::LinSpaced(points, mean - reach * sd, mean + reach * sd);
  return {.mean = mean, .sd = sd, .peak = density(mean), .curve = tabulated(x, density)};
}

}  // namespace ideal
