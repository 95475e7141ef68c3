// A posterior as any method of inference gives it.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "diagnostics/convergence.hpp"
#include "diagnostics/smoothing.hpp"
#include "diagnostics/summary.hpp"

namespace ideal {

/// One quantity's posterior, summarised.
struct Marginal {
  double mean;
  double sd;
  double median;
  Interval eti;
  Interval hdi;
  Curve density;
  /// The stretch of the density that is worth drawing.
  Interval extent;
  /// Only chains have one.
  std::optional<Convergence> convergence{};
};

/// `sorted` are draws in increasing order, or evenly spaced quantiles that stand for them.
inline Marginal marginalOf(const Array& sorted, Interval support, Curve density) {
  // Rounding would give a constant some spread.
  const bool constant = sorted[0] == sorted[sorted.size() - 1];
  return {.mean = constant ? sorted[0] : sorted.mean(),
          .sd = constant ? 0 : standardDeviation(sorted),
          .median = quantile(sorted, 0.5),
          .eti = equalTailedInterval(sorted),
          .hdi = highestDensityInterval(sorted),
          .density = std::move(density),
          .extent = extentOf(sorted, support)};
}

/// With the diagnostics. `chains` has a column for each chain; one `diagnoser` can serve all of a fit's quantities.
inline Marginal marginalOfChains(const Eigen::Ref<const Matrix>& chains, Interval support, Diagnoser& diagnoser) {
  const auto [convergence, increasing] = diagnoser.of(chains);
  Marginal marginal = marginalOf(increasing, support, smoothedDensity(increasing, support));
  marginal.convergence = convergence;
  return marginal;
}

struct Approximation {
  std::string method;
  /// A row of values for each draw, one chain after another.
  Matrix draws;
  Index chains = 1;
  /// One for each monitored column of the draws.
  std::vector<Marginal> marginals{};
  std::optional<double> logEvidence{};
  Index divergences = 0;
  /// Draws whose trajectory NUTS cut short at its greatest depth.
  Index maxDepthHits = 0;
  bool converged = false;

  /// Whether the draws are the steps of Markov chains, as a grid's are not.
  bool hasChains() const { return !marginals.empty() && marginals.front().convergence; }
};

}  // namespace ideal
