#include "diagnostics/approximation.hpp"

#include <utility>

#include "diagnostics/smoothing.hpp"
#include "diagnostics/summary.hpp"

namespace ideal {

Marginal marginalOf(const Array& sorted, Interval support, Curve density) {
  return {.mean = sorted.mean(),
          .sd = standardDeviation(sorted),
          .median = quantile(sorted, 0.5),
          .eti = equalTailedInterval(sorted),
          .hdi = highestDensityInterval(sorted),
          .density = std::move(density),
          .extent = extentOf(sorted, support)};
}

}  // namespace ideal
