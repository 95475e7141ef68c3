#pragma once

#include "inference/kernels/kernel.hpp"

namespace ideal {

/// Learns a chain's tuning during warm-up: the step size by dual averaging (Hoffman and Gelman 2014, Section 3.2),
/// and the metric from the covariance of the draws in windows that grow.
class Adaptation {
 public:
  Adaptation(const Start& start, Index steps, double targetAcceptance);

  /// Does nothing once the warm-up is over.
  void learn(const Vector& point, double acceptance);
  const Tuning& tuning() const { return tuning_; }

 private:
  void restartStepSize();
  void learnStepSize(double acceptance);
  void learnMetric(Index from, Index to);

  double targetAcceptance_;
  Tuning tuning_;
  Matrix history_;
  Index step_ = 0;

  double sinceRestart_ = 0;
  double meanShortfall_ = 0;
  double logCentre_ = 0;
  double meanLogStepSize_ = 0;
};

/// Makes a `Kernel` of a step that needs a `Tuning`, such as `Nuts` or `Metropolis`.
template <class Step>
class Adaptive final : public Kernel {
 public:
  Adaptive(const Density& density, const Start& start, Index warmUpSteps, double targetAcceptance)
      : step_(density, start.point), adaptation_(start, warmUpSteps, targetAcceptance) {}

  Transition step(Rng& rng) override {
    const Transition transition = step_.step(adaptation_.tuning(), rng);
    adaptation_.learn(step_.point(), transition.acceptance);
    return transition;
  }
  const Vector& point() const override { return step_.point(); }
  void refresh() override { step_.refresh(); }

 private:
  Step step_;
  Adaptation adaptation_;
};

}  // namespace ideal
