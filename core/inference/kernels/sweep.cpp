#include "inference/kernels/sweep.hpp"

#include <algorithm>
#include <utility>

namespace ideal {
namespace {

/// A density over some coordinates, with the others held at a state that may change.
class Conditional final : public Density {
 public:
  Conditional(const Density& whole, const Vector& state, std::vector<Index> axes)
      : whole_(whole), state_(state), axes_(std::move(axes)) {}

  const std::vector<Index>& axes() const { return axes_; }
  Index dimension() const override { return std::ssize(axes_); }
  Index cost() const override { return whole_.cost(); }
  double logDensity(const Vector& point) const override { return whole_.logDensity(stateWith(point)); }
  double logDensity(const Vector& point, Vector& gradient) const override {
    Vector all;
    const double logDensity = whole_.logDensity(stateWith(point), all);
    gradient = all(axes_);
    return logDensity;
  }

 private:
  Vector stateWith(const Vector& point) const {
    Vector state = state_;
    state(axes_) = point;
    return state;
  }

  const Density& whole_;
  const Vector& state_;
  std::vector<Index> axes_;
};

class Sweep final : public Kernel {
 public:
  Sweep(const Density& density, const Start& start, const std::vector<BlockUpdate>& blocks) : state_(start.point) {
    for (const auto& [axes, kernel] : blocks) {
      conditionals_.push_back(std::make_unique<Conditional>(density, state_, axes));
      const Metric metric = std::visit([&](const auto& whole) { return Metric(whole.over(axes)); }, start.metric);
      kernels_.push_back(kernel.make(*conditionals_.back(), {.point = state_(axes), .metric = metric}));
    }
  }

  Transition step(Rng& rng) override {
    Transition all{.evaluations = 0};
    for (std::size_t block = 0; const auto& kernel : kernels_) {
      kernel->refresh();
      const Transition one = kernel->step(rng);
      state_(conditionals_[block++]->axes()) = kernel->point();
      all.diverged = all.diverged || one.diverged;
      all.reachedMaxDepth = all.reachedMaxDepth || one.reachedMaxDepth;
      all.evaluations += one.evaluations + 1;
    }
    return all;
  }
  const Vector& point() const override { return state_; }
  /// Each block is refreshed before its step in any case.
  void refresh() override {}

 private:
  Vector state_;
  std::vector<std::unique_ptr<Conditional>> conditionals_;
  std::vector<std::unique_ptr<Kernel>> kernels_;
};

}  // namespace

KernelRecipe sweepKernel(const std::vector<BlockUpdate>& blocks) {
  const auto make = [=](const Density& density, const Start& start) {
    return std::make_unique<Sweep>(density, start, blocks);
  };
  KernelRecipe sweep{.name = "sweep", .make = make, .warmUpSteps = 0, .evaluationsPerStep = 0};
  for (const BlockUpdate& block : blocks) {
    sweep.warmUpSteps = std::max(sweep.warmUpSteps, block.kernel.warmUpSteps);
    sweep.evaluationsPerStep += block.kernel.evaluationsPerStep + 1;
  }
  return sweep;
}

}  // namespace ideal
