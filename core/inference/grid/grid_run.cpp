#include "inference/grid/grid_run.hpp"

#include <utility>

namespace ideal {

GridRun::GridRun(const Density& density, Readout readout, const RunPlan& plan)
    : readout_(std::move(readout)),
      seed_(plan.chains.seed),
      draws_(plan.draws ? *plan.draws * plan.chains.chains : static_cast<Index>(plan.budget.firstDraws)),
      refining_(stopwatch_.time([&] { return RefiningGrid(density, findModes(density)); })) {}

bool GridRun::advance() {
  if (!stopwatch_.time([&] { return refining_.advance(); })) return false;
  const Grid& grid = refining_.grid();
  Rng rng(seed_, Purpose::resampling);
  found_ = {.method = "grid",
            .draws = readout_.valuesAt(grid.resample(draws_, rng)),
            .logEvidence = grid.logMass(),
            .converged = refining_.resolved()};
  for (Index axis = 0; axis < grid.edges().cols(); ++axis) found_->marginals.push_back(marginalAlong(axis));
  return true;
}

Marginal GridRun::marginalAlong(Index axis) const {
  const Grid& grid = refining_.grid();
  const Readout::Monitored& monitored = readout_.monitored[static_cast<std::size_t>(axis)];
  const auto valuesAt = [&](const Array& coordinates) -> Array {
    return readout_.valuesAt(coordinates.matrix().replicate(1, grid.edges().cols())).col(monitored.column);
  };
  const Array edges = grid.edges().col(axis);
  const Array masses = grid.marginal(axis);
  const Array centres = (edges.head(grid.side()) + edges.tail(grid.side())) / 2;
  const Array heights = Array::NullaryExpr(grid.side(), [&](Index box) {
    return masses[box] > 0 ? masses[box] / (monitored.jacobian(centres[box]) * (edges[box + 1] - edges[box])) : 0;
  });
  constexpr Index quantiles = 10'000;
  const Array shares = Array::LinSpaced(quantiles, 0.5 / quantiles, 1 - 0.5 / quantiles);
  return marginalOf(valuesAt(binnedQuantiles(edges, masses, shares)), monitored.support,
                    {.x = valuesAt(centres), .y = heights});
}

}  // namespace ideal
