#pragma once

#include <array>
#include <optional>

#include "inference/kernels/kernel.hpp"

namespace ideal {

/// The No-U-Turn sampler (Hoffman and Gelman 2014), with multinomial draws and the turning rule of Betancourt (2017).
/// Momenta are kept in the whitened space of the metric, where they are standard normal.
///
/// It can also take a step that proves too rough again in halves, quarters and so on, which lets one step size serve
/// both ends of a funnel (Bou-Rabee, Carpenter, Kleppe and Liu 2025).
class Nuts {
 public:
  static constexpr std::size_t maxDepth = 10;

  struct Limits {
    /// Of the tree, so that a trajectory has fewer than 2^depth steps.
    std::size_t depth = maxDepth;
    int halvings = 0;
  };

  Nuts(const Density& density, Vector start);

  Transition step(const Tuning& tuning, Rng& rng) { return step(tuning, rng, {}); }
  Transition step(const Tuning& tuning, Rng& rng, Limits limits);
  void moveTo(Vector point);
  void refresh();
  const Vector& point() const { return trees_.back().sample.point; }

 private:
  struct State {
    Vector point;
    Vector gradient;
    double logDensity = 0;
  };

  /// An end of the trajectory, from which it grows.
  struct PhasePoint {
    State state;
    Vector momentum;

    double energy() const { return momentum.squaredNorm() / 2 - state.logDensity; }
  };

  /// How well one step, in whatever number of parts, kept its energy. A `wall` is a sudden end to the density.
  enum class Passage : std::uint8_t { accurate, rough, wall };

  /// A stretch of the trajectory, in the order in which it was built.
  struct Tree {
    Vector firstMomentum;
    Vector lastMomentum;
    Vector summedMomentum;
    double weight = 0;
    /// Its steps, counting each part of one that was halved.
    int parts = 0;
    State sample;
  };

  /// What all the leapfrog steps of one transition share.
  struct Trajectory {
    const Tuning& tuning;
    Rng& rng;
    double initialEnergy;
    int mostHalvings;
    double stepSize = 0;
    double summedAcceptance = 0;
    Index steps = 0;
    Index evaluations = 0;
    bool diverged = false;
  };

  void leapfrog(PhasePoint& end, double stepSize, Trajectory& trajectory) const;
  Passage stepInParts(PhasePoint& end, double stepSize, int halvings, Trajectory& trajectory) const;
  /// Takes one step, in as few parts as it needs. Gives the number of halvings, or nothing if the trajectory must end.
  std::optional<int> advance(PhasePoint& end, Trajectory& trajectory);
  /// Extends the trajectory from `end` by 2^depth steps. Returns false where those steps turn back or diverge.
  bool buildTree(Tree& tree, std::size_t depth, PhasePoint& end, Trajectory& trajectory);
  /// Appends `next`. Returns false where the joined stretch turns back, or has too many parts.
  static bool join(Tree& tree, const Tree& next);

  const Density& density_;
  std::array<PhasePoint, 2> ends_;
  PhasePoint spare_;
  /// Room for one tree at each depth, then the whole trajectory, so that a step allocates nothing.
  std::array<Tree, maxDepth + 1> trees_;
};

KernelRecipe nutsKernel(double targetAcceptance = 0.8, Index warmUpSteps = 700);

}  // namespace ideal
