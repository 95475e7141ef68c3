#pragma once

#include <optional>

#include "inference/importance/importance.hpp"

namespace ideal {

/// A proposal for a posterior that much data have made nearly normal, where evaluations are too dear to fit a mixture.
/// It is Laplace's approximation with slightly heavy tails.
class LaplaceProposal {
 public:
  /// Climbs from each start, a row each. Nothing unless they all reach one peak. The density must outlive it.
  static std::optional<LaplaceProposal> from(const Density& density, const Matrix& starts);

  WeightedPoints draw(Index count, Rng& rng) const;

 private:
  LaplaceProposal(const Density& density, Vector peak, Matrix factor)
      : density_(&density), peak_(std::move(peak)), factor_(std::move(factor)) {}

  const Density* density_;
  Vector peak_;
  /// Its product with its own transpose is the covariance.
  Matrix factor_;
};

}  // namespace ideal
