#include "analysis/checks/fit_check.hpp"

#include "math/drawn_count.hpp"
#include "math/roots.hpp"
#include "models/beta_binomial_likelihood.hpp"

namespace ideal {
namespace {

constexpr Index checkedDraws = 500;

/// Counts less their expectations, with a row for each draw and a column for each point.
struct Departures {
  Eigen::ArrayXXd missed;
  Eigen::ArrayXXd simulated;
  Eigen::ArrayXXd variances;

  Departures(Index draws, Index points)
      : missed(Eigen::ArrayXXd::Zero(draws, points)), simulated(missed), variances(missed + 1e-12) {}

  FitCheck checkAt(const Array& places) const {
    const Curve discrepancies{.x = (missed.square() / variances).rowwise().sum(),
                              .y = (simulated.square() / variances).rowwise().sum()};
    return {.residuals = {.x = places, .y = (missed.colwise().mean() / variances.colwise().mean().sqrt()).transpose()},
            .discrepancies = discrepancies,
            .pValue = (discrepancies.y >= discrepancies.x).cast<double>().mean()};
  }
};

}  // namespace

FitCheck checkOf(const Posterior& posterior, const Matrix& draws, Seed seed) {
  const Matrix sample = thinned(draws, checkedDraws);
  const Array spreads = posterior.valuesNamed(sample, "overdispersion").unaryExpr(&blockSpread<double>);
  const auto cells = std::ssize(posterior.cells());
  const Index points = cells <= 60 ? cells : 15;
  Departures departures(sample.rows(), points);
  auto& [missed, simulated, variances] = departures;
  Array levels = Array::Zero(points);
  Array trials = levels;

  Rng rng(seed, Purpose::resampling, 1);
  for (Index i = 0; const Cell& cell : posterior.cells()) {
    const Index point = i++ * points / cells;
    const Array chances = posterior.chances(sample, cell).min(1);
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

FitCheck checkOf(const Rating& rating, const Matrix& draws, Seed seed) {
  const Posterior& posterior = *rating.posterior;
  const Matrix sample = thinned(draws, checkedDraws);
  const auto ratings = static_cast<Index>(rating.scale.ratings);
  Eigen::ArrayXXd counts = Eigen::ArrayXXd::Zero(ratings, 2);
  for (const Cell& cell : posterior.cells()) counts(static_cast<Index>(cell.level), cell.location - 1) = cell.trials;

  Departures departures(sample.rows(), 2 * ratings);
  Rng rng(seed, Purpose::resampling, 1);
  for (Index point = 0; const int location : {1, 2}) {
    const double trials = counts.col(location - 1).sum();
    // A multinomial count is a run of binomial ones, each from the trials that the ratings before it left.
    Array trialsLeft = Array::Constant(sample.rows(), trials);
    Array chanceLeft = Array::Ones(sample.rows());
    for (Index level = 0; level < ratings; ++level, ++point) {
      const Array chances = posterior.chances(sample, {.level = real(level), .location = location}).min(1);
      const Array expected = trials * chances;
      departures.missed.col(point) = counts(level, location - 1) - expected;
      departures.variances.col(point) += expected * (1 - chances);
      for (Index draw = 0; draw < sample.rows(); ++draw) {
        const double share = chances[draw] / std::max(chanceLeft[draw], chances[draw]);
        const double count = drawCount(trialsLeft[draw], share, 0, rng);
        departures.simulated(draw, point) = count - expected[draw];
        trialsLeft[draw] -= count;
      }
      chanceLeft -= chances;
    }
  }
  return departures.checkAt(Array::LinSpaced(ratings, 1, real(ratings)).replicate(2, 1));
}

std::vector<Array> priorCurves(const Posterior& posterior, const std::vector<double>& levels, Seed seed) {
  constexpr Index curves = 24;
  Rng rng(seed, Purpose::resampling, 2);
  Matrix points(curves, posterior.dimension());
  for (Index axis = 0; const Posterior::Free& free : posterior.free()) {
    for (double& coordinate : points.col(axis++)) {
      const double share = rng.uniform();
      coordinate = boundary(-30, 30, 20, [&](double u) {
        return posterior.parameter(free).prior.cdf(free.coordinate.valueAt(u)) < share;
      });
    }
  }
  const Matrix values = posterior.valuesAt(points);
  Matrix chances(curves, std::ssize(levels));
  for (Index i = 0; const double level : levels) chances.col(i++) = posterior.chancesAt(values, level);
  std::vector<Array> found;
  for (const auto& curve : chances.rowwise()) found.emplace_back(curve.transpose());
  return found;
}

}  // namespace ideal
