#pragma once

#include <functional>
#include <memory>
#include <string>

#include "inference/kernels/metric.hpp"
#include "math/density.hpp"
#include "math/random.hpp"

namespace ideal {

/// What happened in one step.
struct Transition {
  /// The chance of acceptance, from which the step size is learnt.
  double acceptance = 0;
  /// The trajectory met curvature too sharp to follow.
  bool diverged = false;
  /// The trajectory was cut short before it turned back.
  bool reachedMaxDepth = false;
  Index evaluations = 1;
};

/// A Markov chain's state, and a step that leaves its density invariant once the warm-up is over.
class Kernel {
 public:
  virtual ~Kernel() = default;

  virtual Transition step(Rng& rng) = 0;
  virtual const Vector& point() const = 0;
  /// Evaluates the density again at the same point, after another kernel has changed what it is conditioned on.
  virtual void refresh() = 0;
};

/// How to make the kernel of each chain.
struct KernelRecipe {
  /// As a result gives it.
  std::string name;
  /// The density must outlive the kernel.
  std::function<std::unique_ptr<Kernel>(const Density&, const Start&)> make;
  Index warmUpSteps;
  /// Roughly, so that work can be cut into slices.
  Index evaluationsPerStep;
};

}  // namespace ideal
