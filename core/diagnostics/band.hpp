#pragma once

#include "diagnostics/summary.hpp"

namespace ideal {

/// A 95% band about a curve, which is filled in a point at a time.
struct Band {
  Array x;
  Array low;
  Array median;
  Array high;
};

inline Band bandOver(const Array& x) { return {.x = x, .low = x, .median = x, .high = x}; }

void setQuantiles(Band& band, Index point, const auto& quantileAt) {
  band.low[point] = quantileAt(lowerTail);
  band.median[point] = quantileAt(0.5);
  band.high[point] = quantileAt(1 - lowerTail);
}

inline void setPoint(Band& band, Index point, double x, const Array& draws) {
  const Array increasing = sorted(draws);
  band.x[point] = x;
  setQuantiles(band, point, [&](double p) { return quantile(increasing, p); });
}

}  // namespace ideal
