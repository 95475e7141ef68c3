#include "inference/kernels/nuts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/kernels/adaptation.hpp"

namespace ideal {
namespace {

constexpr double divergentEnergy = 1000;

template <class Sum>
bool noUTurn(const Vector& first, const Vector& last, const Sum& summed) {
  return summed.dot(first) > 0 && summed.dot(last) > 0;
}

}  // namespace

Nuts::Nuts(const Density& density, Vector start) : density_(density) {
  trees_.back().sample.point = std::move(start);
  refresh();
}

void Nuts::refresh() {
  State& state = trees_.back().sample;
  state.logDensity = density_.logDensity(state.point, state.gradient);
}

void Nuts::leapfrog(PhasePoint& end, const Trajectory& trajectory) const {
  const auto stepWith = [&](const auto& metric) {
    auto& [state, momentum] = end;
    momentum += trajectory.stepSize / 2 * metric.transposeTimes(state.gradient);
    state.point += trajectory.stepSize * metric.factorTimes(momentum);
    state.logDensity = density_.logDensity(state.point, state.gradient);
    momentum += trajectory.stepSize / 2 * metric.transposeTimes(state.gradient);
  };
  std::visit(stepWith, trajectory.tuning.metric);
}

bool Nuts::join(Tree& tree, const Tree& next) {
  // The two checks across the seam catch a turn that falls between the halves.
  const bool straight = noUTurn(tree.firstMomentum, next.lastMomentum, tree.summedMomentum + next.summedMomentum) &&
                        noUTurn(tree.firstMomentum, next.firstMomentum, tree.summedMomentum + next.firstMomentum) &&
                        noUTurn(tree.lastMomentum, next.lastMomentum, tree.lastMomentum + next.summedMomentum);
  tree.summedMomentum += next.summedMomentum;
  tree.lastMomentum = next.lastMomentum;
  tree.weight += next.weight;
  return straight;
}

bool Nuts::buildTree(Tree& tree, std::size_t depth, PhasePoint& end, Trajectory& trajectory) {
  if (depth == 0) {
    leapfrog(end, trajectory);
    const double energyError = end.momentum.squaredNorm() / 2 - end.state.logDensity - trajectory.initialEnergy;
    ++trajectory.leapfrogSteps;
    trajectory.diverged = !(energyError < divergentEnergy);
    if (trajectory.diverged) return false;
    tree.firstMomentum = tree.lastMomentum = tree.summedMomentum = end.momentum;
    tree.weight = std::exp(std::min(-energyError, 700.0));
    tree.sample = end.state;
    trajectory.summedAcceptance += std::min(1.0, tree.weight);
    return true;
  }
  Tree& next = trees_[depth - 1];
  if (!buildTree(tree, depth - 1, end, trajectory) || !buildTree(next, depth - 1, end, trajectory)) return false;
  if (trajectory.rng.uniform() * (tree.weight + next.weight) < next.weight) tree.sample = next.sample;
  return join(tree, next);
}

Transition Nuts::step(const Tuning& tuning, Rng& rng) {
  Tree& path = trees_.back();
  path.summedMomentum = Vector::NullaryExpr(density_.dimension(), [&] { return rng.normal(); });
  path.weight = 1;
  for (PhasePoint& end : ends_) {
    end.state = path.sample;
    end.momentum = path.summedMomentum;
  }
  Trajectory trajectory{
      .tuning = tuning, .rng = rng, .initialEnergy = path.summedMomentum.squaredNorm() / 2 - path.sample.logDensity};

  std::size_t depth = 0;
  for (; depth < maxDepth; ++depth) {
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
  return {.acceptance = trajectory.summedAcceptance / real(trajectory.leapfrogSteps),
          .diverged = trajectory.diverged,
          .reachedMaxDepth = depth == maxDepth,
          .evaluations = trajectory.leapfrogSteps};
}

KernelRecipe nutsKernel(double targetAcceptance, Index warmUpSteps) {
  const auto make = [=](const Density& density, const Start& start) {
    return std::make_unique<Adaptive<Nuts>>(density, start, warmUpSteps, targetAcceptance);
  };
  return {.name = "nuts", .make = make, .warmUpSteps = warmUpSteps, .evaluationsPerStep = 24};
}

}  // namespace ideal
