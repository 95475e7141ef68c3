#pragma once

#include <utility>
#include <vector>

#include "inference/importance/importance.hpp"
#include "inference/sampler.hpp"
#include "math/scalar.hpp"

namespace ideal {

/// Where a chain of the independence sampler is.
struct IndependenceChain {
  Vector point{};
  double logWeight = -infinity;

  /// Takes a step for each proposal, and gives the point after each.
  Matrix through(WeightedPoints proposals, Rng& rng) {
    auto& [points, logWeights] = proposals;
    const Index count = points.rows();
    // Each step notes which proposal the chain is at. Selecting, where a branch couldn't be predicted.
    const Array strengths = logWeights - logarithms(Array::NullaryExpr(count, [&] { return rng.uniform(); }));
    std::vector<Index> held(static_cast<std::size_t>(count));
    for (Index i = 0, latest = -1; Index& one : held) {
      const auto accepted = static_cast<Index>(strengths[i] > (latest < 0 ? logWeight : logWeights[latest]));
      one = latest += accepted * (i - latest);
      ++i;
    }
    for (Index axis = 0; axis < points.cols(); ++axis) {
      for (Index i = 0; const Index one : held) points(i++, axis) = one < 0 ? point[axis] : points(one, axis);
    }
    if (held.back() >= 0) logWeight = logWeights[held.back()];
    point = points.row(count - 1);
    return std::move(points);
  }
};

/// Metropolis-Hastings with proposals that ignore the chain's place (Tierney 1994). They can therefore be made and
/// scored a batch at a time, in SIMD lanes, and their weights give the evidence.
class IndependenceSampler final : public Sampler {
 public:
  /// It keeps one of every `stride` steps.
  IndependenceSampler(const Density& density, const Modes& modes, ChainSettings settings, Index stride)
      : density_(density), stride_(stride), importance_(density, modes, settings.seed) {
    for (Index chain = 0; chain < settings.chains; ++chain) {
      chains_.push_back({.rng = Rng(settings.seed, Purpose::chain, chain), .place = {modes.front().point}});
    }
  }

  bool prepare() override { return importance_.adapt(); }
  bool suitable() const override { return importance_.fitsWell(); }

  Index warmUp(Index chain) override {
    constexpr Index burnIn = 64;
    step(chains_[chain], burnIn * stride_);
    return 0;
  }

  Index drawsPerSlice() const override { return std::max<Index>(1, density_.evaluationsPerSlice() / stride_); }

  Matrix draw(Index chain, Index count, DrawTally& tally) override {
    tally.evaluations += real(count * stride_);
    Chain& own = chains_[chain];
    Matrix points = thinned(step(own, count * stride_), count);
    tally.weights.merge(std::exchange(own.weights, {}));
    return points;
  }

 private:
  struct Chain {
    Rng rng;
    IndependenceChain place;
    /// Of the proposals since the last draws were given.
    WeightTally weights{};
  };

  Matrix step(Chain& chain, Index count) {
    WeightedPoints proposals = importance_.draw(count, chain.rng);
    chain.weights.add(proposals.logWeights);
    return chain.place.through(std::move(proposals), chain.rng);
  }

  const Density& density_;
  Index stride_;
  ImportanceSampler importance_;
  std::vector<Chain> chains_;
};

}  // namespace ideal
