#include "lessons/sampling/approximations.hpp"

#include <cmath>

#include "diagnostics/summary.hpp"
#include "lessons/variance_posterior.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

/// Enough that a grid's error is far too small to see.
constexpr Index fineBoxes = 400;
constexpr Index histogramBins = 50;
constexpr double mostEvaluations = 100'000;

VarianceDensity densityOf(const Grid& grid, const VarianceBins& bins) {
  const Array masses = grid.marginal(0);
  return {.curve = bins.density(masses), .mean = (masses * bins.centres()).sum()};
}

struct LogarithmicGrid {
  Array edges;
  Array centres;
  Array masses;

  /// Of the variance itself.
  Array densities() const { return masses / (edges.tail(masses.size()) - edges.head(masses.size())); }
};

/// Under a uniform prior that ends where the grid does.
LogarithmicGrid logarithmicGrid(const Cells& cells, double lowest, double end) {
  const VariancePosterior posterior(cells, {{"variance", Prior(Uniform{0, end}).written()}});
  const Array edges = Array::LinSpaced(2 * fineBoxes + 1, std::log(lowest), std::log(end)).exp();
  return {.edges = edges,
          .centres = (edges.head(2 * fineBoxes) + edges.tail(2 * fineBoxes)) / 2,
          .masses = posterior.gridWith(edges).marginal(0)};
}

Curve peakingAtOne(const Array& x, const Array& y) { return {.x = x, .y = y / y.maxCoeff()}; }

}  // namespace

GridVersusChain gridVersusChain(const GridVersusChainRequest& request) {
  requireWithin<"budget">(request.budget, 1, mostEvaluations);
  const VariancePosterior posterior(request.cells);
  const auto onGrid = [&](const VarianceBins& bins) { return densityOf(posterior.gridWith(bins.edges()), bins); };
  VarianceChain chain(posterior, request.start, request.stepSize, Rng(request.seed, Purpose::chain));
  const Array draws = chain.draw(request.budget);
  return {.exact = onGrid({request.reach, fineBoxes}),
          .grid = onGrid({request.gridEnd, request.budget}),
          .chain = {.curve = VarianceBins(request.reach, histogramBins).histogram(draws), .mean = draws.mean()}};
}

MetropolisWalk metropolisWalk(const MetropolisWalkRequest& request) {
  const Index steps = request.steps;
  requireWithin<"numberOfSteps">(request.steps, 1, mostEvaluations);
  const VariancePosterior posterior(request.cells);
  VarianceChain chain(posterior, request.start, request.stepSize, Rng(request.seed, Purpose::chain));
  Array path = Array::Constant(steps + 1, request.start);
  Transition last;
  double accepted = 0;
  for (double& variance : path.tail(steps)) {
    last = chain.step();
    variance = chain.variance();
    if (chain.acceptedLast()) ++accepted;
  }

  const VarianceBins fine(request.reach, fineBoxes);
  const VarianceBins coarse(request.reach, histogramBins);
  const Grid grid = posterior.gridWith(fine.edges());
  const auto heightAt = [&](double variance) { return std::exp(posterior.logDensity(variance) - grid.logMass()); };
  return {.exact = fine.density(grid.marginal(0)),
          .path = path,
          .histogramBefore = coarse.histogram(path.head(steps)),
          .histogram = coarse.histogram(path),
          .last = {.from = path[steps - 1],
                   .proposal = chain.lastProposal(),
                   .fromHeight = heightAt(path[steps - 1]),
                   .proposalHeight = heightAt(chain.lastProposal()),
                   .acceptance = last.acceptance,
                   .accepted = chain.acceptedLast()},
          .acceptedShare = accepted / real(steps)};
}

PriorRangeResult priorRange(const PriorRangeRequest& request) {
  const auto [lowest, highest] = request.range;
  requirePositive<"lowestVariance">(lowest);
  requireWithin<"highestVariance">(highest, 2 * lowest, 1e12);
  requireWithin<"priorEnd">(request.end, 2 * lowest, highest);
  // Under a flat prior the posterior density has the likelihood's shape.
  const LogarithmicGrid whole = logarithmicGrid(request.cells, lowest, highest);
  const LogarithmicGrid cut = logarithmicGrid(request.cells, lowest, request.end);
  const auto quantileAt = [&](double probability) {
    return binnedQuantiles(cut.edges, cut.masses, Array::Constant(1, probability))[0];
  };
  return {.likelihood = peakingAtOne(whole.centres, whole.densities()),
          .posterior = peakingAtOne(cut.centres, cut.masses),
          .mode = peakOf({.x = cut.centres, .y = cut.densities()}),
          .median = quantileAt(0.5),
          .eti = {quantileAt(lowerTail), quantileAt(1 - lowerTail)},
          .middle90 = {quantileAt(0.05), quantileAt(0.95)}};
}

}  // namespace ideal
