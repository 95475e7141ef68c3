#pragma once

#include <vector>

#include "inference/kernels/nuts.hpp"
#include "inference/kernels/step_size.hpp"
#include "inference/kernels/whitening.hpp"
#include "language/sampling/part_program.hpp"

namespace ideal::language {

/// A part's density over some of its coordinates, whitened, with the other inputs as they stand in the program.
class BlockDensity final : public Density {
 public:
  BlockDensity(PartProgram& program, std::vector<Index> axes)
      : whitening(Vector::Ones(std::ssize(axes))), program_(program), axes_(std::move(axes)) {}

  Index dimension() const override { return std::ssize(axes_); }
  Index cost() const override { return static_cast<Index>(program_.cost()); }
  double logDensity(const Vector& point) const override;
  double logDensity(const Vector& point, Vector& gradient) const override;

  const std::vector<Index>& axes() const { return axes_; }
  /// By the coordinates themselves.
  Vector gradientAt(const Vector& state) const;

  Whitening whitening;

 private:
  PartProgram& program_;
  std::vector<Index> axes_;
  mutable Vector coordinates_;
};

/// Updates a block of continuous unknowns together, by NUTS.
class GradientUpdate {
 public:
  GradientUpdate(PartProgram& program, std::vector<Index> axes, const Vector& state, double targetAcceptance);

  /// The state must have been loaded. `moved` says that something else has changed it since the last step.
  Transition step(Vector& state, bool moved, Nuts::Limits limits, Rng& rng);

  /// After a step of warm-up.
  void learnStepSize(const Transition& transition) { tuning_.stepSize = search_.learn(transition.acceptance); }
  void learnScales(const std::vector<Vector>& states);
  void settle() { tuning_.stepSize = search_.settled(); }
  double logVolume() const { return density_.whitening.logVolume(); }

 private:
  BlockDensity density_;
  Nuts nuts_;
  Tuning tuning_;
  StepSizeSearch search_;
};

}  // namespace ideal::language
