#pragma once

#include "inference/kernels/kernel.hpp"

namespace ideal {

/// Learns a chain's tuning during warm-up: the step size by dual averaging (Hoffman and Gelman 2014, Section 3.2),
/// and the shape from the covariance of the draws in windows that grow.
class Adaptation {
 public:
  Adaptation(const Matrix& covariance, Index steps, double targetAcceptance);

  void learn(const Vector& point, double acceptance);
  bool finished() const { return step_ == history_.rows(); }
  const Tuning& tuning() const { return tuning_; }

 private:
  void restartStepSize();
  void learnStepSize(double acceptance);
  void learnShape(Index from, Index to);

  double targetAcceptance_;
  Matrix covariance_;
  Tuning tuning_;
  Matrix history_;
  Index step_ = 0;

  double sinceRestart_ = 0;
  double meanShortfall_ = 0;
  double logCentre_ = 0;
  double meanLogStepSize_ = 0;
};

}  // namespace ideal
