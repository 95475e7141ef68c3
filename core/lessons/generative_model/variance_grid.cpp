#include "lessons/generative_model/variance_grid.hpp"

#include <cmath>

#include "diagnostics/summary.hpp"
#include "inference/grid/grid.hpp"
#include "math/require.hpp"
#include "models/model.hpp"

namespace ideal {
namespace {

constexpr int mostStrips = 10'000;

/// A density that is flat on another scale is, over the variance, proportional to that scale's slope.
double priorAt(double variance, NoiseScale flatOn) {
  if (flatOn == NoiseScale::variance) return 1;
  return 1 / (flatOn == NoiseScale::sd ? std::sqrt(variance) : variance);
}

Array checkedEdges(const std::vector<double>& edges) {
  requireWithin<"numberOfGridEdges">(real(edges.size()), 2, mostStrips + 1);
  requireWithin<"gridFirstEdge">(edges.front(), 0, infinity);
  for (std::size_t i = 1; i < edges.size(); ++i) requirePositive<"widthOfStrip">(edges[i] - edges[i - 1]);
  return arrayOf(edges);
}

}  // namespace

VarianceGrid varianceGrid(const VarianceGridRequest& request) {
  const Array edges = checkedEdges(request.edges);
  const Index strips = edges.size() - 1;
  const Array widths = edges.tail(strips) - edges.head(strips);
  const Array candidates = edges.head(strips) + widths / 2;

  const Array prior = candidates.unaryExpr([&](double variance) { return priorAt(variance, request.flatOn); });
  const Array logLikelihood = posteriorOf({.model = "sdt"}, request.cells)->logLikelihoods(candidates.matrix());
  const Curve likelihood{.x = candidates, .y = (logLikelihood - logLikelihood.maxCoeff()).exp()};
  const Array product = prior * likelihood.y;
  const Curve posterior{.x = candidates, .y = product / (product * widths).sum()};

  const Array quantiles = binnedQuantiles(edges, posterior.y * widths, Eigen::Array3d(lowerTail, 0.5, 1 - lowerTail));
  return {.prior = {.x = candidates, .y = prior / priorAt(quantiles[1], request.flatOn)},
          .likelihood = likelihood,
          .posterior = posterior,
          .maximumLikelihood = peakOf(likelihood),
          .mode = peakOf(posterior),
          .median = quantiles[1],
          .eti = {quantiles[0], quantiles[2]}};
}

}  // namespace ideal
