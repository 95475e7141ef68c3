#pragma once

#include <array>

#include "inference/kernels/kernel.hpp"

namespace ideal {

/// The No-U-Turn sampler (Hoffman and Gelman 2014), with multinomial draws and the turning rule of Betancourt (2017).
/// Momenta are kept in the whitened space of the metric, where they are standard normal.
class Nuts {
 public:
  Nuts(const Density& density, Vector start);

  Transition step(const Tuning& tuning, Rng& rng);
  void refresh();
  const Vector& point() const { return trees_.back().sample.point; }

 private:
  static constexpr std::size_t maxDepth = 10;

  struct State {
    Vector point;
    Vector gradient;
    double logDensity = 0;
  };

  /// An end of the trajectory, from which it grows.
  struct PhasePoint {
    State state;
    Vector momentum;
  };

  /// A stretch of the trajectory, in the order in which it was built.
  struct Tree {
    Vector firstMomentum;
    Vector lastMomentum;
    Vector summedMomentum;
    double weight = 0;
    State sample;
  };

  /// What all the leapfrog steps of one transition share.
  struct Trajectory {
    const Tuning& tuning;
    Rng& rng;
    double initialEnergy;
    double stepSize = 0;
    double summedAcceptance = 0;
    Index leapfrogSteps = 0;
    bool diverged = false;
  };

  void leapfrog(PhasePoint& end, const Trajectory& trajectory) const;
  /// Extends the trajectory from `end` by 2^depth steps. Returns false where those steps turn back or diverge.
  bool buildTree(Tree& tree, std::size_t depth, PhasePoint& end, Trajectory& trajectory);
  /// Appends `next`. Returns false where the joined stretch turns back.
  static bool join(Tree& tree, const Tree& next);

  const Density& density_;
  std::array<PhasePoint, 2> ends_;
  /// Room for one tree at each depth, then the whole trajectory, so that a step allocates nothing.
  std::array<Tree, maxDepth + 1> trees_;
};

KernelRecipe nutsKernel(double targetAcceptance = 0.8, Index warmUpSteps = 700);

}  // namespace ideal
