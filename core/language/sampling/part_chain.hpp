#pragma once

#include <optional>
#include <vector>

#include "inference/sampler.hpp"
#include "language/sampling/gradient_update.hpp"
#include "language/sampling/single_site.hpp"

namespace ideal::language {

/// How an attempt samples every part.
struct Scheme {
  /// A small part may go to the independence sampler.
  bool independence;
  /// NUTS takes every continuous unknown at which the density doesn't jump.
  bool gradients;
  /// Single-site updates take every unknown, and not only those that NUTS doesn't.
  bool everySite;
  double targetAcceptance = 0.8;
  Index warmUpSteps = 400;
  /// To each step of a scheme without gradients.
  Index sweeps = 1;
};

/// One Markov chain over one part: a step of NUTS, and then single-site updates.
class PartChain {
 public:
  /// By this step of the warm-up, a chain has usually found where it will stay.
  static constexpr Index scoutingSteps = 150;

  PartChain(PartProgram& program, const Scheme& scheme, Vector state, Rng rng);

  Index stepsTaken() const { return steps_; }
  void warmUp();
  void step(DrawTally& tally);
  /// Goes on with the warm-up at this step, from the last of these states, with their scales and these settings.
  void resumeFrom(std::vector<Vector> states, const Vector& settings, Index step = scoutingSteps);

  const Vector& state() const { return state_; }
  /// Some of its states in the last whole window of the warm-up, with its present settings.
  const std::vector<Vector>& recent() const { return recent_; }
  /// How wide it has found the density to be.
  double logVolume() const { return gradient_ ? gradient_->logVolume() : 0; }

 private:
  Transition move(ChainPhase phase);
  void takeUpGradients();
  Index windowEnd() const;
  void endWindow();

  PartProgram& program_;
  Scheme scheme_;
  Vector state_;
  Rng rng_;
  double approachWork_;
  std::optional<GradientUpdate> gradient_;
  std::vector<SingleSiteUpdate> sites_;
  /// Whether anything but NUTS has changed the state since its last step.
  bool moved_ = true;

  Index steps_ = 0;
  Index windowStart_ = 0;
  std::vector<Vector> window_;
  std::vector<Vector> recent_;
};

inline bool followsGradient(const SampledUnknown& unknown, const Scheme& scheme) {
  return scheme.gradients && unknown.coordinate.isSmooth() && !unknown.jumps;
}

}  // namespace ideal::language
