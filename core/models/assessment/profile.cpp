#include "models/assessment/profile.hpp"

#include <algorithm>

#include "math/random.hpp"
#include "math/roots.hpp"

namespace ideal {
namespace {

/// Half the 95% point of chi-squared with one degree of freedom.
constexpr double tolerableDrop = 1.92;
/// No search will climb this far, so none is tried.
constexpr double hopelessDrop = 25;
/// A coordinate this far out stands for the end of the parameter's range.
constexpr double farOut = 20;
constexpr Index populationSize = 24;
constexpr int generations = 20;

/// A sample of the draws, with the likeliest first.
Matrix populationFrom(const Posterior& posterior, const Matrix& draws) {
  const Matrix sample = thinned(draws, 200);
  Matrix population = thinned(draws, posterior.dimension() > 1 ? populationSize : 1);
  population.row(0) = sample.row(argMax(posterior.logLikelihoods(sample)));
  return population;
}

Prior spanning(Domain domain, double value, double largestLevel) {
  if (domain == Domain::positive) return Prior(Lognormal{log(value), 2});
  return domain == Domain::real ? Prior(Normal{value, largestLevel + abs(value)}) : Prior(Uniform{0, 1});
}

}  // namespace

Profile::Profile(const Posterior& posterior, const Posterior::Free& free, const Matrix& draws)
    : posterior_(posterior),
      free_(free),
      population_(populationFrom(posterior, draws)),
      peak_(posterior.logLikelihoods(population_.topRows(1))[0]),
      scale_(spanning(posterior.parameter(free).domain, population_(0, free.column), posterior.cells().back().level)) {}

bool Profile::allows(double value) const { return at(value) > peak_ - tolerableDrop; }

bool Profile::isOpen(double side) const { return allows(scale_.valueAt(side * farOut)); }

double Profile::limitTowards(double side) const {
  const double best = population_(0, free_.column);
  const double atBest = at(best);
  const double floor = std::max(atBest, at(scale_.valueAt(-side * farOut))) - tolerableDrop;
  const double from = atBest > floor ? std::clamp(scale_.coordinateOf(best), -farOut, farOut) : -side * farOut;
  return scale_.valueAt(boundary(from, side * farOut, 18, [&](double u) { return at(scale_.valueAt(u)) > floor; }));
}

// Differential evolution (Storn and Price 1997): it needs no gradient, and the best values often lie on a bound.
double Profile::at(double value) const {
  Matrix population = population_;
  population.col(free_.column).fill(value);
  Array heights = posterior_.logLikelihoods(population);
  if (population.rows() == 1 || heights.maxCoeff() < peak_ - hopelessDrop) return heights.maxCoeff();

  Rng rng(0, Purpose::search);
  const auto anyone = [&] { return population.row(static_cast<Index>(rng.uniform() * real(population.rows()))); };
  Matrix trials = population;
  for (int generation = 0; generation < generations; ++generation) {
    const Index best = argMax(heights);
    for (auto trial : trials.rowwise()) {
      const auto from = anyone();
      trial = population.row(best) + 0.8 * (anyone() - from);
    }
    for (const auto& other : posterior_.free()) {
      const auto [lowest, highest] = rangeOf(posterior_.parameter(other).domain);
      trials.col(other.column) = trials.col(other.column).cwiseMax(lowest).cwiseMin(highest);
    }
    const Array tried = posterior_.logLikelihoods(trials);
    for (Index i = 0; i < tried.size(); ++i) {
      if (tried[i] <= heights[i]) continue;
      heights[i] = tried[i];
      population.row(i) = trials.row(i);
    }
  }
  return heights.maxCoeff();
}

}  // namespace ideal
