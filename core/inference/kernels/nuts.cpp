#include "inference/kernels/nuts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/kernels/adaptation.hpp"

namespace ideal {
namespace {

constexpr double divergentEnergy = 1000;
/// A step that changes the energy by more than this is halved, where that is allowed.
constexpr double roughEnergy = 2;

template <class Sum>
bool noUTurn(const Vector& first, const Vector& last, const Sum& summed) {
  return summed.dot(first) > 0 && summed.dot(last) > 0;
}

}  // namespace

Nuts::Nuts(const Density& density, Vector start) : density_(density) { moveTo(std::move(start)); }

void Nuts::moveTo(Vector point) {
  trees_.back().sample.point = std::move(point);
  refresh();
}

void Nuts::refresh() {
  State& state = trees_.back().sample;
  state.logDensity = density_.logDensity(state.point, state.gradient);
}

void Nuts::leapfrog(PhasePoint& end, double stepSize, Trajectory& trajectory) const {
  ++trajectory.evaluations;
  const auto stepWith = [&](const auto& metric) {
    auto& [state, momentum] = end;
    momentum += stepSize / 2 * metric.transposeTimes(state.gradient);
    state.point += stepSize * metric.factorTimes(momentum);
    state.logDensity = density_.logDensity(state.point, state.gradient);
    momentum += stepSize / 2 * metric.transposeTimes(state.gradient);
  };
  std::visit(stepWith, trajectory.tuning.metric);
}

Nuts::Passage Nuts::stepInParts(PhasePoint& end, double stepSize, int halvings, Trajectory& trajectory) const {
  const double before = end.energy();
  const int parts = 1 << halvings;
  bool accurate = true;
  for (int part = 0; part < parts; ++part) {
    leapfrog(end, stepSize / parts, trajectory);
    // A step that is too long also ends where the density is 0, but only after the energy has gone astray.
    if (end.state.logDensity == -infinity) return accurate && part > 0 && halvings > 2 ? Passage::wall : Passage::rough;
    accurate = std::abs(end.energy() - before) <= roughEnergy;
  }
  return accurate ? Passage::accurate : Passage::rough;
}

std::optional<int> Nuts::advance(PhasePoint& end, Trajectory& trajectory) {
  if (trajectory.mostHalvings == 0) {
    leapfrog(end, trajectory.stepSize, trajectory);
    return 0;
  }
  spare_ = end;
  int halvings = 0;
  Passage passage = stepInParts(end, trajectory.stepSize, halvings, trajectory);
  while (passage == Passage::rough && halvings < trajectory.mostHalvings) {
    end = spare_;
    passage = stepInParts(end, trajectory.stepSize, ++halvings, trajectory);
  }
  // A wall may be nearer than even the shortest part. The density then ends where its slope gave no warning.
  const bool besideWall = end.state.logDensity == -infinity &&
                          std::abs(spare_.state.gradient.dot(end.state.point - spare_.state.point)) < roughEnergy;
  trajectory.diverged = passage == Passage::rough && !besideWall;
  if (passage != Passage::accurate) return std::nullopt;
  // The chain is reversible only if the way back would need just as many.
  for (int fewer = 0; fewer < halvings; ++fewer) {
    spare_ = end;
    if (stepInParts(spare_, -trajectory.stepSize, fewer, trajectory) != Passage::rough) return std::nullopt;
  }
  return halvings;
}

bool Nuts::join(Tree& tree, const Tree& next) {
  // The two checks across the seam catch a turn that falls between the halves.
  const bool straight = noUTurn(tree.firstMomentum, next.lastMomentum, tree.summedMomentum + next.summedMomentum) &&
                        noUTurn(tree.firstMomentum, next.firstMomentum, tree.summedMomentum + next.firstMomentum) &&
                        noUTurn(tree.lastMomentum, next.lastMomentum, tree.lastMomentum + next.summedMomentum);
  tree.summedMomentum += next.summedMomentum;
  tree.lastMomentum = next.lastMomentum;
  tree.weight += next.weight;
  tree.parts += next.parts;
  return straight && tree.parts <= 2 << maxDepth;
}

bool Nuts::buildTree(Tree& tree, std::size_t depth, PhasePoint& end, Trajectory& trajectory) {
  if (depth == 0) {
    ++trajectory.steps;
    const auto halvings = advance(end, trajectory);
    if (!halvings) return false;
    const double energyError = end.energy() - trajectory.initialEnergy;
    trajectory.diverged = !(energyError < divergentEnergy);
    if (trajectory.diverged) return false;
    tree.firstMomentum = tree.lastMomentum = tree.summedMomentum = end.momentum;
    tree.weight = std::exp(std::min(-energyError, 700.0));
    tree.parts = 1 << *halvings;
    tree.sample = end.state;
    // A step that had to be halved counts against its size.
    if (*halvings == 0) trajectory.summedAcceptance += std::min(1.0, tree.weight);
    return true;
  }
  Tree& next = trees_[depth - 1];
  if (!buildTree(tree, depth - 1, end, trajectory) || !buildTree(next, depth - 1, end, trajectory)) return false;
  if (trajectory.rng.uniform() * (tree.weight + next.weight) < next.weight) tree.sample = next.sample;
  return join(tree, next);
}

Transition Nuts::step(const Tuning& tuning, Rng& rng, Limits limits) {
  Tree& path = trees_.back();
  path.summedMomentum = Vector::NullaryExpr(density_.dimension(), [&] { return rng.normal(); });
  path.weight = 1;
  path.parts = 1;
  for (PhasePoint& end : ends_) {
    end.state = path.sample;
    end.momentum = path.summedMomentum;
  }
  Trajectory trajectory{.tuning = tuning,
                        .rng = rng,
                        .initialEnergy = path.summedMomentum.squaredNorm() / 2 - path.sample.logDensity,
                        .mostHalvings = limits.halvings};

  std::size_t depth = 0;
  for (; depth < limits.depth; ++depth) {
    const bool forwards = rng.bernoulli(0.5);
    PhasePoint& growing = ends_[forwards ? 1 : 0];
    trajectory.stepSize = forwards ? tuning.stepSize : -tuning.stepSize;
    path.firstMomentum = ends_[forwards ? 0 : 1].momentum;
    path.lastMomentum = growing.momentum;

    Tree& next = trees_[depth];
    if (!buildTree(next, depth, growing, trajectory)) break;
    // Favouring the newer half moves the draw further from where it began.
    if (rng.uniform() * path.weight < next.weight) path.sample = next.sample;
    if (!join(path, next)) break;
  }
  return {.acceptance = trajectory.summedAcceptance / real(trajectory.steps),
          .diverged = trajectory.diverged,
          .reachedMaxDepth = depth == limits.depth,
          .evaluations = trajectory.evaluations};
}

KernelRecipe nutsKernel(double targetAcceptance, Index warmUpSteps) {
  const auto make = [=](const Density& density, const Start& start) {
    return std::make_unique<Adaptive<Nuts>>(density, start, warmUpSteps, targetAcceptance);
  };
  return {.name = "nuts", .make = make, .warmUpSteps = warmUpSteps, .evaluationsPerStep = 24};
}

}  // namespace ideal
