#include "lessons/variance_posterior.hpp"

#include <utility>

#include "math/require.hpp"
#include "models/model.hpp"

namespace ideal {

VariancePosterior::VariancePosterior(const Cells& cells, const Named<std::string>& priors)
    : posterior_(posteriorOf({.model = "sdt", .priors = priors}, cells)), density_(*posterior_) {}

Grid VariancePosterior::gridWith(const Array& edges) const {
  Grid grid(edges.matrix());
  while (!grid.evaluate(density_)) {
  }
  return grid;
}

VarianceChain::VarianceChain(const VariancePosterior& posterior, double start, double stepSize, Rng rng)
    : kernel_(posterior.density(), Vector::Constant(1, start)),
      tuning_{.stepSize = stepSize, .metric = DiagonalMetric(Vector::Ones(1))},
      rng_(std::move(rng)) {
  require<"startRuledOut">(posterior.logDensity(start) > -infinity, start);
  requirePositive<"stepSize">(stepSize);
}

Array VarianceChain::draw(Index count) {
  Array draws(count);
  for (double& draw : draws) {
    step();
    draw = variance();
  }
  return draws;
}

VarianceBins::VarianceBins(double reach, Index count) : width_(reach / real(count)), count_(count) {
  requirePositive<"reach">(reach);
}

}  // namespace ideal
