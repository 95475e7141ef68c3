#include "models/assessment/fit_check.hpp"

#include "math/counts.hpp"
#include "models/beta_binomial_likelihood.hpp"

namespace ideal {

std::optional<FitCheck> Posterior::check(const Matrix& draws, Seed seed) const {
  const Matrix sample = thinned(draws, checkedDraws);
  const Array spreads = overdispersions(sample).unaryExpr(&blockSpread<double>);
  const auto cells = std::ssize(cells_);
  const Index points = cells <= 60 ? cells : 15;
  Departures departures(sample.rows(), points);
  auto& [missed, simulated, variances] = departures;
  Array levels = Array::Zero(points);
  Array trials = levels;

  Rng rng(seed, Purpose::resampling, 1);
  for (Index i = 0; const Cell& cell : cells_) {
    const Index point = i++ * points / cells;
    const Array chances = this->chances(sample, cell).min(1);
    const Array expected = cell.trials * chances;
    missed.col(point) += cell.correct - expected;
    variances.col(point) += expected * (1 - chances) * (1 + cell.trials * spreads) / (1 + spreads);
    for (Index draw = 0; draw < sample.rows(); ++draw) {
      simulated(draw, point) += drawCount(cell.trials, chances[draw], spreads[draw], rng) - expected[draw];
    }
    levels[point] += cell.level * cell.trials;
    trials[point] += cell.trials;
  }
  return departures.checkAt(levels / trials);
}

}  // namespace ideal
