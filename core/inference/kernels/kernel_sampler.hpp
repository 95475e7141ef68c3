#pragma once

#include <algorithm>
#include <vector>

#include "inference/kernels/kernel.hpp"
#include "inference/modes.hpp"
#include "inference/sampler.hpp"

namespace ideal {

inline std::vector<Start> startsAt(const Modes& modes) {
  return mapped(modes, [](const Mode& mode) { return Start{mode.point, DenseMetric(mode.covariance)}; });
}

/// Chains of one kernel, each tuned on its own. They are scattered around every start in turn, so that R̂ shows it
/// if they can't travel between the starts.
class KernelSampler final : public Sampler {
 public:
  KernelSampler(const Density& density, const std::vector<Start>& starts, ChainSettings settings,
                const KernelRecipe& recipe)
      : density_(density),
        drawsPerSlice_(std::max<Index>(1, density.evaluationsPerSlice() / recipe.evaluationsPerStep)) {
    for (Index chain = 0; chain < settings.chains; ++chain) {
      Rng rng(settings.seed, Purpose::chain, chain);
      const Start start = scattered(starts[chain % std::ssize(starts)], rng);
      chains_.push_back({.kernel = recipe.make(density, start), .rng = rng, .warmUpLeft = recipe.warmUpSteps});
    }
  }

  Index drawsPerSlice() const override { return drawsPerSlice_; }

  Index warmUp(Index chain) override {
    auto& [kernel, rng, warmUpLeft] = chains_[chain];
    for (Index i = 0; i < drawsPerSlice_ && warmUpLeft > 0; ++i, --warmUpLeft) kernel->step(rng);
    return warmUpLeft;
  }

  Matrix draw(Index chain, Index count, DrawTally& tally) override {
    auto& [kernel, rng, warmUpLeft] = chains_[chain];
    Matrix points(count, density_.dimension());
    for (auto row : points.rowwise()) {
      const Transition transition = kernel->step(rng);
      tally.divergences += static_cast<int>(transition.diverged);
      tally.maxDepthHits += static_cast<int>(transition.reachedMaxDepth);
      tally.evaluations += real(transition.evaluations);
      row = kernel->point();
    }
    return points;
  }

 private:
  struct Chain {
    std::unique_ptr<Kernel> kernel;
    Rng rng;
    Index warmUpLeft;
  };

  /// About two standard deviations out, but not over a cliff.
  Start scattered(Start start, Rng& rng) const {
    const Vector normals = Vector::NullaryExpr(start.point.size(), [&] { return rng.normal(); });
    const double lowest = density_.logDensity(start.point) - 10 * real(start.point.size());
    Vector offset =
        2 * std::visit([&](const auto& metric) { return Vector(metric.factorTimes(normals)); }, start.metric);
    while (density_.logDensity(start.point + offset) < lowest) offset /= 2;
    start.point += offset;
    return start;
  }

  const Density& density_;
  Index drawsPerSlice_;
  std::vector<Chain> chains_;
};

}  // namespace ideal
