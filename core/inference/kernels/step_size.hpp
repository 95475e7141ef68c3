#pragma once

#include <cmath>

namespace ideal {

/// Learns a step size by dual averaging (Hoffman and Gelman 2014, Section 3.2).
class StepSizeSearch {
 public:
  StepSizeSearch(double stepSize, double targetAcceptance)
      : targetAcceptance_(targetAcceptance), logCentre_(std::log(2 * stepSize)) {}

  /// Gives the step size to try next.
  double learn(double acceptance) {
    constexpr double gamma = 0.1;
    constexpr double t0 = 10;
    constexpr double kappa = 0.75;
    steps_ += 1;
    meanShortfall_ = std::lerp(meanShortfall_, targetAcceptance_ - acceptance, 1 / (steps_ + t0));
    const double logStepSize = logCentre_ - std::sqrt(steps_) / gamma * meanShortfall_;
    meanLogStepSize_ = std::lerp(meanLogStepSize_, logStepSize, std::pow(steps_, -kappa));
    return std::exp(logStepSize);
  }

  /// The one to keep once the search is over.
  double settled() const { return std::exp(meanLogStepSize_); }
  StepSizeSearch restartedAt(double stepSize) const { return {stepSize, targetAcceptance_}; }

 private:
  double targetAcceptance_;
  double logCentre_;
  double steps_ = 0;
  double meanShortfall_ = 0;
  double meanLogStepSize_ = 0;
};

}  // namespace ideal
