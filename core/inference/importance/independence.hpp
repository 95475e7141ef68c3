#pragma once

#include <vector>

#include "inference/importance/importance.hpp"
#include "inference/sampler.hpp"

namespace ideal {

/// Metropolis-Hastings with proposals that ignore the chain's place (Tierney 1994). They can therefore be made and
/// scored a batch at a time, in SIMD lanes, and their weights give the evidence.
class IndependenceSampler final : public Sampler {
 public:
  /// It keeps one of every `stride` steps.
  IndependenceSampler(const Density& density, const Modes& modes, ChainSettings settings, Index stride = 1);

  bool prepare() override { return importance_.adapt(); }
  bool suitable() const override { return importance_.fitsWell(); }
  Index warmUp(Index chain) override;
  Index drawsPerSlice() const override { return std::max<Index>(1, density_.evaluationsPerSlice() / stride_); }
  Matrix draw(Index chain, Index count, DrawTally& tally) override;

 private:
  struct Chain {
    Rng rng;
    Vector point;
    double logWeight = -infinity;
    /// Of the proposals since the last draws were given.
    WeightTally weights{};
  };

  Matrix step(Chain& chain, Index count);

  const Density& density_;
  Index stride_;
  ImportanceSampler importance_;
  std::vector<Chain> chains_;
};

}  // namespace ideal
