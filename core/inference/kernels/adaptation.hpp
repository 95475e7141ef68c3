#pragma once

#include <array>
#include <cmath>

#include "inference/kernels/kernel.hpp"

namespace ideal {

/// Learns a chain's tuning during warm-up: the step size by dual averaging (Hoffman and Gelman 2014, Section 3.2),
/// and the metric from the covariance of the draws in windows that grow.
class Adaptation {
 public:
  Adaptation(const Start& start, Index steps, double targetAcceptance)
      : targetAcceptance_(targetAcceptance),
        tuning_{.stepSize = 0.5, .metric = start.metric},
        history_(steps, start.point.size()) {
    restartStepSize();
  }

  /// Does nothing once the warm-up is over.
  void learn(const Vector& point, double acceptance) {
    if (step_ >= history_.rows()) return;
    history_.row(step_++) = point;
    learnStepSize(acceptance);

    constexpr std::array<Index, 4> windowEdgesInPercent{5, 15, 35, 80};
    const auto edge = [&](std::size_t window) { return history_.rows() * windowEdgesInPercent[window] / 100; };
    for (std::size_t window = 1; window < windowEdgesInPercent.size(); ++window) {
      if (step_ != edge(window)) continue;
      learnMetric(edge(window - 1), step_);
      restartStepSize();
    }
    if (step_ < history_.rows()) return;
    tuning_.stepSize = std::exp(meanLogStepSize_);
    history_ = Matrix();
  }

  const Tuning& tuning() const { return tuning_; }

 private:
  void restartStepSize() {
    sinceRestart_ = meanShortfall_ = meanLogStepSize_ = 0;
    logCentre_ = std::log(2 * tuning_.stepSize);
  }

  void learnStepSize(double acceptance) {
    constexpr double gamma = 0.1;
    constexpr double t0 = 10;
    constexpr double kappa = 0.75;
    sinceRestart_ += 1;
    meanShortfall_ = std::lerp(meanShortfall_, targetAcceptance_ - acceptance, 1 / (sinceRestart_ + t0));
    const double logStepSize = logCentre_ - std::sqrt(sinceRestart_) / gamma * meanShortfall_;
    meanLogStepSize_ = std::lerp(meanLogStepSize_, logStepSize, std::pow(sinceRestart_, -kappa));
    tuning_.stepSize = std::exp(logStepSize);
  }

  void learnMetric(Index from, Index to) {
    // The last estimate counts as a few draws, which keeps the new one positive definite at any scale.
    constexpr double priorDraws = 5;
    const auto window = history_.middleRows(from, to - from);
    const Matrix centred = window.rowwise() - window.colwise().mean();
    std::visit([&](auto& metric) { metric = metric.updated(centred, priorDraws); }, tuning_.metric);
  }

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
