#pragma once

#include <algorithm>
#include <vector>

#include "inference/kernels/adaptation.hpp"
#include "inference/modes.hpp"
#include "inference/sampler.hpp"

namespace ideal {

/// Chains of one kernel, each tuned on its own. They start scattered around every peak in turn, so that R̂ shows it
/// if they can't travel between the peaks.
template <Kernel K>
class TunedSampler final : public Sampler {
 public:
  TunedSampler(const Density& density, const Modes& modes, ChainSettings settings,
               std::optional<double> targetAcceptance = std::nullopt, Index warmUpSteps = K::warmUpSteps)
      : density_(density) {
    const double target = targetAcceptance.value_or(K::targetAcceptance(density.dimension()));
    for (Index chain = 0; chain < settings.chains; ++chain) {
      const Mode& mode = modes[static_cast<std::size_t>(chain) % modes.size()];
      Rng rng(settings.seed, Purpose::chain, chain);
      Adaptation adaptation(mode.covariance, warmUpSteps, target);
      const Vector start = scattered(mode.point, adaptation.tuning().shape, rng);
      chains_.push_back({.kernel = K(density, start), .adaptation = std::move(adaptation), .rng = rng});
    }
  }

  std::string_view name() const override { return K::name; }
  Index drawsPerSlice() const override {
    return std::max<Index>(1, density_.evaluationsPerSlice() / K::evaluationsPerStep);
  }
  double evaluationsPerDraw() const override { return evaluations_ / real(std::max<Index>(draws_, 1)); }
  Index divergences() const override { return divergences_; }

  bool warmUp() override {
    auto& [kernel, adaptation, rng] = chains_[warmed_];
    for (Index i = 0; i < drawsPerSlice() && !adaptation.finished(); ++i) {
      const Transition transition = kernel.step(adaptation.tuning(), rng);
      adaptation.learn(kernel.point(), transition.acceptance);
    }
    if (adaptation.finished()) ++warmed_;
    return warmed_ == chains_.size();
  }

  Matrix draw(Index chain, Index count) override {
    auto& [kernel, adaptation, rng] = chains_[static_cast<std::size_t>(chain)];
    Matrix points(count, density_.dimension());
    for (auto row : points.rowwise()) {
      const Transition transition = kernel.step(adaptation.tuning(), rng);
      if (transition.diverged) ++divergences_;
      evaluations_ += real(transition.evaluations);
      ++draws_;
      row = kernel.point();
    }
    return points;
  }

 private:
  struct Chain {
    K kernel;
    Adaptation adaptation;
    Rng rng;
  };

  /// About two standard deviations out, but not over a cliff.
  Vector scattered(const Vector& peak, const Matrix& shape, Rng& rng) const {
    const Vector normals = Vector::NullaryExpr(peak.size(), [&] { return rng.normal(); });
    const double lowest = density_.logDensity(peak) - 10 * real(peak.size());
    Vector offset =
        2 * (isDiagonal(shape) ? Vector(shape.col(0).cwiseProduct(normals)) : Vector(shape.lazyProduct(normals)));
    while (density_.logDensity(peak + offset) < lowest) offset /= 2;
    return peak + offset;
  }

  const Density& density_;
  std::vector<Chain> chains_;
  std::size_t warmed_ = 0;
  Index divergences_ = 0;
  Index draws_ = 0;
  double evaluations_ = 0;
};

}  // namespace ideal
