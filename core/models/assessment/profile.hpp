#pragma once

#include <algorithm>

#include "math/random.hpp"
#include "math/roots.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// The likelihood along one parameter, at the best values of the others. `side` is −1 for the parameter's lowest
/// values and +1 for its highest.
class Profile {
 public:
  /// The search for the others' best values starts from `draws`.
  Profile(const Posterior& posterior, const Posterior::Free& free, const Matrix& draws)
      : posterior_(posterior),
        free_(free),
        population_(populationFrom(posterior, draws)),
        peak_(posterior.logLikelihoods(population_.topRows(1))[0]),
        scale_(
            spanning(posterior.parameter(free).domain, population_(0, free.column), posterior.cells().back().level)) {}

  /// Whether the 95% profile-likelihood interval runs to the end of the parameter's own range on this side.
  bool isOpen(double side) const { return allows(scale_.valueAt(side * farOut)); }
  /// Whether that interval holds this value.
  bool allows(double value) const { return at(value) > peak_ - tolerableDrop; }
  /// Where that interval ends on this side, given that it does end there and runs on at the other.
  double limitTowards(double side) const {
    const double best = population_(0, free_.column);
    const double atBest = at(best);
    const double floor = std::max(atBest, at(scale_.valueAt(-side * farOut))) - tolerableDrop;
    const double from = atBest > floor ? std::clamp(scale_.coordinateOf(best), -farOut, farOut) : -side * farOut;
    return scale_.valueAt(boundary(from, side * farOut, 18, [&](double u) { return at(scale_.valueAt(u)) > floor; }));
  }

 private:
  /// Half the 95% point of chi-squared with one degree of freedom.
  static constexpr double tolerableDrop = 1.92;
  /// No search will climb this far, so none is tried.
  static constexpr double hopelessDrop = 25;
  /// A coordinate this far out stands for the end of the parameter's range.
  static constexpr double farOut = 20;
  static constexpr Index populationSize = 24;
  static constexpr int generations = 20;

  /// A sample of the draws, with the likeliest first.
  static Matrix populationFrom(const Posterior& posterior, const Matrix& draws) {
    const Matrix sample = thinned(draws, 200);
    Matrix population = thinned(draws, posterior.dimension() > 1 ? populationSize : 1);
    population.row(0) = sample.row(argMax(posterior.logLikelihoods(sample)));
    return population;
  }

  static Prior spanning(Domain domain, double value, double largestLevel) {
    if (domain == Domain::positive) return Prior(Lognormal{log(value), 2});
    return domain == Domain::real ? Prior(Normal{value, largestLevel + abs(value)}) : Prior(Uniform{0, 1});
  }

  // Differential evolution (Storn and Price 1997): it needs no gradient, and the best values often lie on a bound.
  double at(double value) const {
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

  const Posterior& posterior_;
  const Posterior::Free& free_;
  Matrix population_;
  double peak_ = 0;
  /// Over the parameter's own range, whatever its prior, and near the best draw at 0.
  Coordinate scale_;
};

}  // namespace ideal
