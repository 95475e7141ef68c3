#pragma once

#include <optional>

#include "inference/importance/proposal.hpp"

namespace ideal {

struct WeightedPoints {
  Matrix points;
  Array logWeights;
};

/// Running totals of importance weights, whose mean is the evidence.
class WeightTally {
 public:
  void add(const Array& logWeights);

  double count() const { return count_; }
  double effectiveCount() const { return sum_ > 0 ? sum_ * sum_ / sumOfSquares_ : 0; }
  double logMean() const { return logUnit_ + std::log(sum_ / count_); }
  /// Nothing where the weights are too uneven to give it within about 0.03.
  std::optional<double> logEvidence() const;

 private:
  double count_ = 0;
  double logUnit_ = -1e300;
  double sum_ = 0;
  double sumOfSquares_ = 0;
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
