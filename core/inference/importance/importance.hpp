#pragma once

#include "inference/importance/proposal.hpp"
#include "inference/importance/weight_tally.hpp"

namespace ideal {

struct WeightedPoints {
  Matrix points;
  Array logWeights;
};

/// Fits a proposal to a density by rounds of importance sampling, then draws weighted points from it.
class ImportanceSampler {
 public:
  static constexpr Index mostDimensions = Student::mostDimensions;

  ImportanceSampler(const Density& density, const Modes& modes, Seed seed);

  /// One slice of the fitting. Returns true once it is over.
  bool adapt();
  /// After fitting: whether the weights are even enough to use, at every peak.
  bool fitsWell() const;

  WeightedPoints draw(Index count, Rng& rng) const;

 private:
  void startRound(Index size);
  Array logWeightsAt(const Matrix& points) const;

  const Density& density_;
  Modes modes_;
  Rng rng_;
  Proposal proposal_;
  int round_ = 0;
  WeightedPoints sample_;
  WeightTally tally_;
};

}  // namespace ideal
