#include "language/sampling/part_chain.hpp"

#include <algorithm>

#include "language/sampling/centring.hpp"

namespace ideal::language {

PartChain::PartChain(PartProgram& program, const Scheme& scheme, Vector state, Rng rng)
    : program_(program), scheme_(scheme), state_(std::move(state)), rng_(rng) {
  changeSettings(program, settingsSuiting(program, {&state_, 1}, rng_), state_);
  std::vector<Index> axes;
  for (Index place = 0; const SampledUnknown& unknown : program.part().unknowns) {
    if (followsGradient(unknown, scheme)) axes.push_back(place);
    if (!followsGradient(unknown, scheme) || scheme.everySite) sites_.emplace_back(place, unknown.coordinate);
    ++place;
  }
  if (!axes.empty()) gradient_.emplace(program, std::move(axes), state_, scheme.targetAcceptance);
}

Transition PartChain::move(bool tuning) {
  Transition transition;
  if (gradient_) {
    // Until the scales are roughly known, long or careful trajectories would be wasted.
    const Nuts::Limits limits = steps_ < 50 ? Nuts::Limits{.depth = 6, .halvings = 0} : Nuts::Limits{.halvings = 8};
    program_.load(state_);
    transition = gradient_->step(state_, std::exchange(moved_, !sites_.empty()), limits, rng_);
  }
  if (sites_.empty()) return transition;
  program_.load(state_);
  program_.logDensity();
  for (Index sweep = 0; sweep < (gradient_ ? 1 : scheme_.sweeps); ++sweep) {
    for (SingleSiteUpdate& site : sites_) site.update(program_, rng_, tuning);
  }
  std::copy_n(&program_.input(0), program_.unknowns(), state_.data());
  return transition;
}

void PartChain::step(DrawTally& tally) {
  const Transition transition = move(false);
  tally.divergences += static_cast<int>(transition.diverged);
  tally.maxDepthHits += static_cast<int>(transition.reachedMaxDepth);
}

/// The last fifth of the warm-up is in no window, and tunes only the step size.
Index PartChain::windowEnd() const {
  const std::array<Index, 7> ends{10, 25, 50, 90, scoutingSteps, scheme_.warmUpSteps * 4 / 5, scheme_.warmUpSteps + 1};
  return *std::ranges::upper_bound(ends, windowStart_);
}

void PartChain::warmUp() {
  const Transition transition = move(true);
  if (gradient_) gradient_->learnStepSize(transition);
  ++steps_;

  const Index mostKept = std::clamp<Index>(2'000'000 / state_.size(), 20, 200);
  if ((windowEnd() - steps_) % (1 + (windowEnd() - windowStart_) / mostKept) == 0) window_.push_back(state_);
  if (steps_ == windowEnd()) endWindow();
  if (steps_ < scheme_.warmUpSteps) return;
  if (gradient_) gradient_->settle();
  window_ = recent_ = {};
}

void PartChain::endWindow() {
  const Vector settings = settingsSuiting(program_, window_, rng_);
  for (Vector& state : window_) changeSettings(program_, settings, state);
  state_ = window_.back();
  if (gradient_) gradient_->learnScales(window_);
  moved_ = true;
  recent_ = std::exchange(window_, {});
  windowStart_ = steps_;
}

}  // namespace ideal::language
