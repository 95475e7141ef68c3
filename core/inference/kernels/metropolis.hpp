#pragma once

#include <cmath>
#include <string_view>
#include <utility>

#include "inference/kernels/kernel.hpp"

namespace ideal {

/// Random-walk Metropolis-Hastings. Its normal proposal is symmetric, so the Hastings term is 1.
class Metropolis {
 public:
  static constexpr std::string_view name = "metropolis";
  static constexpr Index warmUpSteps = 4000;
  static constexpr Index evaluationsPerStep = 2;

  /// Near the best rates for a normal density: 0.44 in one dimension and 0.234 in many (Roberts and Rosenthal 2001).
  static double targetAcceptance(Index dimension) { return 0.234 + 0.206 / real(dimension); }

  Metropolis(const Density& density, Vector start)
      : density_(density), point_(std::move(start)), proposal_(point_), logDensity_(density.logDensity(point_)) {}

  Transition step(const Tuning& tuning, Rng& rng) {
    proposal_ = point_;
    for (Index axis = 0; axis < point_.size(); ++axis)
      proposal_ += tuning.stepSize * rng.normal() * tuning.shape.col(axis);
    const double proposed = density_.logDensity(proposal_);
    const double acceptance = proposed >= logDensity_ ? 1 : std::exp(proposed - logDensity_);
    const bool accepted = rng.bernoulli(acceptance);
    if (accepted) {
      point_ = proposal_;
      logDensity_ = proposed;
    }
    return {.acceptance = acceptance, .accepted = accepted};
  }

  const Vector& point() const { return point_; }
  const Vector& lastProposal() const { return proposal_; }

 private:
  const Density& density_;
  Vector point_;
  Vector proposal_;
  double logDensity_;
};

}  // namespace ideal
