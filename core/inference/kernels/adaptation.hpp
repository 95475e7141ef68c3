#pragma once

#include <array>

#include "inference/kernels/kernel.hpp"
#include "inference/kernels/step_size.hpp"

namespace ideal {

/// Learns a chain's tuning during warm-up: the step size, and the metric from the covariance of the draws in windows
/// that grow.
class Adaptation {
 public:
  Adaptation(const Start& start, Index steps, double targetAcceptance)
      : tuning_{.stepSize = 0.5, .metric = start.metric},
        search_(tuning_.stepSize, targetAcceptance),
        history_(steps, start.point.size()) {}

  /// Does nothing once the warm-up is over.
  void learn(const Vector& point, double acceptance) {
    if (step_ >= history_.rows()) return;
    history_.row(step_++) = point;
    tuning_.stepSize = search_.learn(acceptance);

    constexpr std::array<Index, 4> windowEdgesInPercent{5, 15, 35, 80};
    const auto edge = [&](std::size_t window) { return history_.rows() * windowEdgesInPercent[window] / 100; };
    for (std::size_t window = 1; window < windowEdgesInPercent.size(); ++window) {
      if (step_ != edge(window)) continue;
      learnMetric(edge(window - 1), step_);
      search_ = search_.restartedAt(tuning_.stepSize);
    }
    if (step_ < history_.rows()) return;
    tuning_.stepSize = search_.settled();
    history_ = Matrix();
  }

  const Tuning& tuning() const { return tuning_; }

 private:
  void learnMetric(Index from, Index to) {
    // The last estimate counts as a few draws, which keeps the new one positive definite at any scale.
    constexpr double priorDraws = 5;
    const auto window = history_.middleRows(from, to - from);
    const Matrix centred = window.rowwise() - window.colwise().mean();
    std::visit([&](auto& metric) { metric = metric.updated(centred, priorDraws); }, tuning_.metric);
  }

  Tuning tuning_;
  StepSizeSearch search_;
  Matrix history_;
  Index step_ = 0;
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
