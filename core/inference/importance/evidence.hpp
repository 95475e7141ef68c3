#pragma once

#include <optional>

#include "inference/importance/importance.hpp"

namespace ideal {

/// The evidence by importance sampling, for samplers that don't give it on the way. It is limited to
/// `ImportanceSampler::mostDimensions`.
class Evidence {
 public:
  Evidence(const Density& density, const Modes& modes, Seed seed)
      : density_(density), rng_(seed, Purpose::evidence), importance_(density, modes, seed) {}

  /// One slice of the work. Returns true once it is over.
  bool advance() {
    if (!adapted_) {
      adapted_ = importance_.adapt();
      return adapted_ && !importance_.fitsWell();
    }
    tally_.add(importance_.draw(density_.evaluationsPerSlice(), rng_).logWeights);
    return tally_.effectiveCount() >= 2000 || tally_.count >= 100'000;
  }

  std::optional<double> logEvidence() const { return tally_.logEvidence(); }

 private:
  const Density& density_;
  Rng rng_;
  ImportanceSampler importance_;
  bool adapted_ = false;
  WeightTally tally_;
};

}  // namespace ideal
