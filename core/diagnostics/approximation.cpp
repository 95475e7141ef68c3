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

Marginal marginalOfChains(const Eigen::Ref<const Matrix>& chains, Interval support, Diagnoser& diagnoser) {
  const auto [convergence, increasing] = diagnoser.of(chains);
  Marginal marginal = marginalOf(increasing, support, smoothedDensity(increasing, support));
  marginal.convergence = convergence;
  return marginal;
}

}  // namespace ideal
