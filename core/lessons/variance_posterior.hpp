// Model 1's posterior on the variance's own scale, and the two ways to approximate it (Vincent 2015, Section 1.4).
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "inference/grid/grid.hpp"
#include "inference/kernels/metropolis.hpp"
#include "math/require.hpp"
#include "models/model.hpp"
#include "models/natural_scale.hpp"

namespace ideal {

class VariancePosterior {
 public:
  explicit VariancePosterior(const Cells& cells, const Named<std::string>& priors = {})
      : posterior_(posteriorOf({.model = "sdt", .priors = priors}, cells)), density_(*posterior_) {}

  const Density& density() const { return density_; }
  double logDensity(double variance) const { return density_.logDensity(Vector::Constant(1, variance)); }

  /// Scored in full.
  Grid gridWith(const Array& edges) const {
    Grid grid(edges.matrix());
    while (!grid.evaluate(density_)) {
    }
    return grid;
  }

 private:
  std::unique_ptr<Posterior> posterior_;
  NaturalScale density_;
};

/// A Metropolis chain whose step size is chosen, not learnt.
class VarianceChain {
 public:
  /// The posterior must outlive this.
  VarianceChain(const VariancePosterior& posterior, double start, double stepSize, Rng rng)
      : kernel_(posterior.density(), Vector::Constant(1, start)),
        tuning_{.stepSize = stepSize, .metric = DiagonalMetric(Vector::Ones(1))},
        rng_(std::move(rng)) {
    require<"startRuledOut">(posterior.logDensity(start) > -infinity, start);
    requirePositive<"stepSize">(stepSize);
  }

  Transition step() { return kernel_.step(tuning_, rng_); }

  /// Where each of the next steps ends.
  Array draw(Index count) {
    Array draws(count);
    for (double& draw : draws) {
      step();
      draw = variance();
    }
    return draws;
  }

  double variance() const { return kernel_.point()[0]; }
  double lastProposal() const { return kernel_.lastProposal()[0]; }
  bool acceptedLast() const { return variance() == lastProposal(); }

 private:
  Metropolis kernel_;
  Tuning tuning_;
  Rng rng_;
};

/// Equal bins from a variance of 0 up to `reach`.
class VarianceBins {
 public:
  VarianceBins(double reach, Index count) : width_(reach / real(count)), count_(count) {
    requirePositive<"reach">(reach);
  }

  Array edges() const { return Array::LinSpaced(count_ + 1, 0, width_ * real(count_)); }
  Array centres() const { return edges().head(count_) + width_ / 2; }
  /// Draws beyond the reach are in no bin.
  Array counts(const Array& draws) const { return binned(draws, 0, width_, count_); }
  Curve density(const Array& shares) const { return {.x = centres(), .y = shares / width_}; }
  Curve histogram(const Array& draws) const { return density(counts(draws) / real(draws.size())); }

 private:
  double width_;
  Index count_;
};

}  // namespace ideal
