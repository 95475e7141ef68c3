#pragma once

#include "inference/importance/weight_tally.hpp"
#include "math/random.hpp"

namespace ideal {

/// What happened in some of a chain's draws.
struct DrawTally {
  int divergences = 0;
  int maxDepthHits = 0;
  double evaluations = 0;
  /// Of the proposals, where they give the evidence.
  WeightTally weights{};

  void add(const DrawTally& other) {
    divergences += other.divergences;
    maxDepthHits += other.maxDepthHits;
    evaluations += other.evaluations;
    weights.merge(other.weights);
  }
};

/// Markov chains over a density. Each has its own random stream, so the order in which they are drawn from, and the
/// worker that draws them, change nothing.
class Sampler {
 public:
  virtual ~Sampler() = default;

  /// One slice of the work that all the chains share. Returns true once it is over.
  virtual bool prepare() { return true; }
  /// False where that work showed that this sampler doesn't suit the density.
  virtual bool suitable() const { return true; }
  /// One slice of a chain's warm-up. Returns how many steps of it are left.
  virtual Index warmUp(Index chain) = 0;
  virtual Index drawsPerSlice() const = 0;
  /// The chain's next points, a row each.
  virtual Matrix draw(Index chain, Index count, DrawTally& tally) = 0;
};

struct ChainSettings {
  Index chains = 4;
  Seed seed = 1;
};

}  // namespace ideal
