#pragma once

#include <cmath>
#include <utility>

#include "inference/kernels/adaptation.hpp"

namespace ideal {

/// Random-walk Metropolis-Hastings. Its normal proposal is symmetric, so the Hastings term is 1.
class Metropolis {
 public:
  Metropolis(const Density& density, Vector start) : density_(density), point_(std::move(start)), proposal_(point_) {
    refresh();
  }

  Transition step(const Tuning& tuning, Rng& rng) {
    proposal_ = point_;
    const auto proposeWith = [&](const auto& metric) {
      for (Index axis = 0; axis < point_.size(); ++axis)
        metric.addColumn(axis, tuning.stepSize * rng.normal(), proposal_);
    };
    std::visit(proposeWith, tuning.metric);
    const double proposed = density_.logDensity(proposal_);
    const double acceptance = proposed >= logDensity_ ? 1 : std::exp(proposed - logDensity_);
    if (rng.bernoulli(acceptance)) {
      point_ = proposal_;
      logDensity_ = proposed;
    }
    return {.acceptance = acceptance};
  }

  void refresh() { logDensity_ = density_.logDensity(point_); }
  const Vector& point() const { return point_; }
  const Vector& lastProposal() const { return proposal_; }

 private:
  const Density& density_;
  Vector point_;
  Vector proposal_;
  double logDensity_ = 0;
};

inline KernelRecipe metropolisKernel() {
  constexpr Index warmUpSteps = 4000;
  const auto make = [=](const Density& density, const Start& start) {
    // Near the best rates for a normal density: 0.44 in one dimension and 0.234 in many (Roberts and Rosenthal 2001).
    const double targetAcceptance = 0.234 + 0.206 / real(density.dimension());
    return std::make_unique<Adaptive<Metropolis>>(density, start, warmUpSteps, targetAcceptance);
  };
  return {.name = "metropolis", .make = make, .warmUpSteps = warmUpSteps, .evaluationsPerStep = 2};
}

}  // namespace ideal
