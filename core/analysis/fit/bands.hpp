// Filling in a 95% band, a point at a time.
#pragma once

#include "analysis/fit/prediction.hpp"
#include "diagnostics/summary.hpp"

namespace ideal {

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
