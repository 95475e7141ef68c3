#include "language/sampling/part_chain.hpp"

#include <algorithm>

#include "language/sampling/centring.hpp"

namespace ideal::language {

namespace {

/// Far from where it belongs, a chain's gradients say little of the scales there, and NUTS would crawl. Single-site
/// updates need no scale, so the first steps are theirs, for up to the work of this many evaluations.
constexpr Index approachSteps = 20;
constexpr double mostApproachEvaluations = 10'000;

}  // namespace

PartChain::PartChain(PartProgram& program, const Scheme& scheme, Vector state, Rng rng)
    : program_(program),
      scheme_(scheme),
      state_(std::move(state)),
      rng_(std::move(rng)),
      approachWork_(mostApproachEvaluations * program.cost()) {
  for (Index place = 0; const SampledUnknown& unknown : program.part().unknowns)
    sites_.emplace_back(place++, unknown.coordinate);
  changeSettings(program, settingsSuiting(program, {&state_, 1}, rng_), state_);
}

void PartChain::takeUpGradients() {
  std::vector<Index> axes;
  std::vector<SingleSiteUpdate> left;
  for (Index place = 0; const SampledUnknown& unknown : program_.part().unknowns) {
    if (followsGradient(unknown, scheme_)) axes.push_back(place);
    if (!followsGradient(unknown, scheme_) || scheme_.everySite) left.push_back(sites_[place]);
    ++place;
  }
  sites_ = std::move(left);
  if (!axes.empty()) gradient_.emplace(program_, std::move(axes), state_, scheme_.targetAcceptance);
}

Transition PartChain::move(ChainPhase phase) {
  Transition transition;
  if (gradient_) {
    // Until the scales are roughly known, long or careful trajectories would be wasted.
    const Nuts::Limits limits = steps_ < 60 ? Nuts::Limits{.depth = 6, .halvings = 0} : Nuts::Limits{.halvings = 8};
    program_.load(state_);
    transition = gradient_->step(state_, std::exchange(moved_, !sites_.empty()), limits, rng_);
  }
  if (sites_.empty()) return transition;
  program_.load(state_);
  program_.logDensity();
  for (Index sweep = 0; sweep < (scheme_.gradients ? 1 : scheme_.sweeps); ++sweep) {
    for (SingleSiteUpdate& site : sites_) site.update(program_, rng_, phase);
  }
  std::copy_n(&program_.input(0), program_.unknowns(), state_.data());
  return transition;
}

void PartChain::step(DrawTally& tally) {
  const Transition transition = move(ChainPhase::sampling);
  tally.divergences += static_cast<int>(transition.diverged);
  tally.maxDepthHits += static_cast<int>(transition.reachedMaxDepth);
}

/// The last fifth of the warm-up is in no window, and tunes only the step size.
Index PartChain::windowEnd() const {
  const std::array<Index, 9> ends{
      3, 8, approachSteps, 35, 60, 95, scoutingSteps, scheme_.warmUpSteps * 4 / 5, scheme_.warmUpSteps + 1};
  return *std::ranges::upper_bound(ends, windowStart_);
}

void PartChain::warmUp() {
  const double before = program_.work();
  if (steps_ >= approachSteps || approachWork_ > 0) {
    const Transition transition = move(steps_ < approachSteps ? ChainPhase::approach : ChainPhase::tuning);
    if (gradient_) gradient_->learnStepSize(transition);
  }
  approachWork_ -= program_.work() - before;
  ++steps_;

  const Index mostKept = std::clamp<Index>(2'000'000 / state_.size(), 20, 200);
  if ((windowEnd() - steps_) % (1 + (windowEnd() - windowStart_) / mostKept) == 0) window_.push_back(state_);
  if (steps_ == windowEnd()) endWindow();
  if (steps_ < scheme_.warmUpSteps) return;
  if (gradient_) gradient_->settle();
  window_ = recent_ = {};
}

void PartChain::endWindow() {
  // After scouting, the chains are given settings that suit them all.
  const Vector settings = steps_ < scoutingSteps ? settingsSuiting(program_, window_, rng_)
                                                 : Vector(state_.tail(program_.inputs() - program_.unknowns()));
  resumeFrom(std::exchange(window_, {}), settings, steps_);
}

void PartChain::resumeFrom(std::vector<Vector> states, const Vector& settings, Index step) {
  recent_ = std::move(states);
  for (Vector& state : recent_) changeSettings(program_, settings, state);
  state_ = recent_.back();
  if (windowStart_ < approachSteps && step >= approachSteps) takeUpGradients();
  steps_ = windowStart_ = step;
  if (gradient_) gradient_->learnScales(recent_);
  moved_ = true;
}

}  // namespace ideal::language
