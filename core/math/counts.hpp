#pragma once

#include "math/arrays.hpp"
#include "math/random.hpp"

namespace ideal {

/// The distribution of a count, over the stretch that holds all but a negligible part of it.
struct CountDistribution {
  Index first = 0;
  Array masses = Array::Ones(1);
};

/// With a `spread` of 1 / (α + β), it is the beta-binomial.
CountDistribution binomial(Index trials, double chance, double spread = 0);

/// The distribution of the sum of two independent counts.
CountDistribution operator+(const CountDistribution& a, const CountDistribution& b);

/// Averages distributions of a count out of `trials`.
class CountMixture {
 public:
  explicit CountMixture(Index trials) : masses_(Array::Zero(trials + 1)) {}

  void add(const CountDistribution& counts) { masses_.segment(counts.first, counts.masses.size()) += counts.masses; }

  double mean() const;
  double sd() const;
  /// Each count's mass is spread over ±½ around it, so that a band drawn through these quantiles has no steps.
  double quantile(double probability) const;

 private:
  Array counts() const { return Array::LinSpaced(masses_.size(), 0, real(masses_.size() - 1)); }

  Array masses_;
};

/// A beta-binomial count of successes, where `spread` is 1 / (α + β). With none, it is binomial.
double drawCount(double trials, double chance, double spread, Rng& rng);

}  // namespace ideal
