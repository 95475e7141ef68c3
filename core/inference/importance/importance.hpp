#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/importance/proposal.hpp"
#include "inference/importance/weight_tally.hpp"
#include "math/roots.hpp"
#include "math/scalar.hpp"

namespace ideal {

struct WeightedPoints {
  Matrix points;
  Array logWeights;
};

/// Fits a proposal to a density by rounds of importance sampling, then draws weighted points from it.
class ImportanceSampler {
 public:
  static constexpr Index mostDimensions = Student::mostDimensions;

  ImportanceSampler(const Density& density, const Modes& modes, Seed seed)
      : density_(density),
        modes_(modes),
        rng_(seed, Purpose::proposal),
        proposal_(modes, density.funnelsNear(modes.front().point)) {
    startRound(firstRoundSize);
  }

  /// One slice of the fitting. Returns true once it is over.
  bool adapt() {
    const Index size = sample_.points.rows();
    const auto first = static_cast<Index>(tally_.count);
    const Index count = std::min(density_.evaluationsPerSlice(), size - first);
    sample_.logWeights.segment(first, count) = logWeightsAt(sample_.points.middleRows(first, count));
    tally_.add(sample_.logWeights.segment(first, count));
    if (first + count < size) return false;

    if (tally_.effectiveCount() > 0) proposal_.refit(sample_.points, tempered(sample_.logWeights));
    // The first rounds are cheap, and find corners that would stall a chain. After them, a fair fit will do.
    const double wanted = std::max(enoughEffectivePoints, (++round_ < 4 ? 0.65 : 0.3) * real(size));
    if (round_ == mostRounds || tally_.effectiveCount() >= wanted) return true;
    startRound(std::min(2 * size, largestRoundSize));
    return false;
  }

  /// After fitting: whether the weights are even enough to use, at every peak.
  bool fitsWell() const {
    const auto covered = [&](const Mode& mode) {
      return logWeightsAt(mode.point.transpose())[0] - tally_.logMean() < -std::log(leastEfficiency);
    };
    return tally_.effectiveCount() >= leastEfficiency * tally_.count && std::ranges::all_of(modes_, covered);
  }

  WeightedPoints draw(Index count, Rng& rng) const {
    Matrix points = proposal_.draw(count, rng);
    Array logWeights = logWeightsAt(points);
    return {.points = std::move(points), .logWeights = std::move(logWeights)};
  }

  Array logWeightsAt(const Matrix& points) const {
    return density_.logDensities(points) - proposal_.logDensities(points);
  }

  /// Of the last round of fitting.
  const WeightTally& weights() const { return tally_; }

 private:
  static constexpr Index firstRoundSize = 512;
  static constexpr Index largestRoundSize = 8192;
  static constexpr int mostRounds = 16;
  /// Enough to place every part of the mixture.
  static constexpr double enoughEffectivePoints = 1000;
  static constexpr double leastEfficiency = 0.02;

  /// Weights raised to a power below 1 where a handful of points would otherwise hold them all.
  static Array tempered(const Array& logWeights) {
    const Array relative = logWeights - logWeights.maxCoeff();
    const auto evenEnough = [&](double power) {
      WeightTally tally;
      tally.add(power * relative);
      return tally.effectiveCount() >= 50;
    };
    return exponentials((evenEnough(1) ? 1 : boundary(0, 1, 12, evenEnough)) * relative);
  }

  void startRound(Index size) {
    sample_ = {.points = proposal_.draw(size, rng_), .logWeights = Array(size)};
    tally_ = {};
  }

  const Density& density_;
  Modes modes_;
  Rng rng_;
  Proposal proposal_;
  int round_ = 0;
  WeightedPoints sample_;
  WeightTally tally_;
};

}  // namespace ideal
