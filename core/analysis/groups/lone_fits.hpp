// What each group's own data say, before the groups are fitted together.
#pragma once

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "diagnostics/summary.hpp"
#include "inference/modes.hpp"
#include "models/hierarchy/joint_posterior.hpp"
#include "models/hierarchy/layer.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// Each group's peak under the priors of the whole data set, whose coordinates it is in.
class LoneFits {
 public:
  /// The whole must outlive this.
  explicit LoneFits(const Posterior& whole) : whole_(whole) {}

  void add(std::unique_ptr<const Posterior> group) {
    const Grouping alone({0});
    std::vector<Layer> layers;
    layers.reserve(whole_.free().size());
    for (Index axis = 0; axis < whole_.dimension(); ++axis)
      layers.emplace_back(alone, Layer::Varies::never, Population{}, Hints{}, axis);
    modes_.push_back(findModes(JointPosterior(whole_, {group.get()}, std::move(layers))).front());
    groups_.push_back(std::move(group));
  }

  Index count() const { return std::ssize(groups_); }
  const Posterior& group(Index index) const { return *groups_[index]; }

  /// Says nothing of the groups that are `apart`.
  Hints hintsOn(Index axis, const std::vector<Index>& apart) const {
    Hints hints{.centre = Array::Zero(count()), .weight = Array::Zero(count())};
    for (Index index = 0; const Mode& mode : modes_) {
      // The prior is close to a standard normal, so taking that from the peak leaves the likelihood.
      const double precision = 1 / mode.covariance(axis, axis);
      if (precision > 1.5 && !std::ranges::contains(apart, index)) {
        hints.weight[index] = precision - 1;
        hints.centre[index] = mode.point[axis] * precision / (precision - 1);
      }
      ++index;
    }
    return hints;
  }

  /// Whether the hints differ by more than chance would make them, about one time in a thousand. The test is
  /// Cochran's Q, which is chi-square where the groups agree.
  bool disagreeOn(Index axis, const std::vector<Index>& apart) const {
    const auto [centre, weight] = hintsOn(axis, apart);
    const double freedom = real((weight > 0).count()) - 1;
    if (freedom < 1) return false;
    const double mean = (weight * centre).sum() / weight.sum();
    return (weight * (centre - mean).square()).sum() > freedom + 3 * std::sqrt(2 * freedom) + 6;
  }

  /// The groups that no population of their peers could have given, and whose first parameter has only a bound: a
  /// threshold above every level, say. Heavy tails would give such a group almost no say, and a posterior with a cliff
  /// at one end and no other end, which the sampler can't follow. Where they are over a third of a condition, they are
  /// no exceptions, and none is named.
  std::vector<Index> strangers(const Grouping& grouping) const {
    constexpr std::size_t fewestPeers = 3;
    std::vector<Index> found;
    for (Index condition = 0; condition < grouping.conditions(); ++condition) {
      std::vector<Index> peers;
      std::vector<Index> unbounded;
      for (Index index = 0; index < count(); ++index) {
        if (grouping.conditionOf(index) == condition) (isUnbounded(index) ? unbounded : peers).push_back(index);
      }
      if (peers.size() < std::max(fewestPeers, 2 * unbounded.size())) continue;
      for (const Index index : unbounded) {
        if (isUnlike(index, peers)) found.push_back(index);
      }
    }
    std::ranges::sort(found);
    return found;
  }

 private:
  const Vector& peakOf(Index index) const { return modes_[index].point; }

  double logLikelihoodAt(Index index, const Vector& point) const {
    return group(index).logLikelihoods(whole_.valuesAt(point.transpose()))[0];
  }

  /// Whether the data allow the first parameter to be three of its prior's SDs further out, or one that diverges on
  /// flat data to be that much higher.
  bool isUnbounded(Index index) const {
    const double best = logLikelihoodAt(index, peakOf(index));
    const auto allows = [&](Index axis, double shift) {
      return logLikelihoodAt(index, peakOf(index) + shift * Vector::Unit(whole_.dimension(), axis)) > best - 4;
    };
    for (Index axis = 0; const auto& free : whole_.free()) {
      if (whole_.parameter(free).variation.divergesOnFlatData && allows(axis, 3)) return true;
      ++axis;
    }
    return allows(0, 3) || allows(0, -3);
  }

  /// Whether the data reject a typical peer, wherever within three of the peers' SDs the first parameter is put.
  bool isUnlike(Index index, const std::vector<Index>& peers) const {
    Matrix peaks(std::ssize(peers), whole_.dimension());
    for (Index row = 0; const Index peer : peers) peaks.row(row++) = peakOf(peer);
    const Vector typical =
        Vector::NullaryExpr(peaks.cols(), [&](Index axis) { return quantile(sorted(peaks.col(axis)), 0.5); });
    const Vector reach = 3 * standardDeviation(peaks.col(0)) * Vector::Unit(peaks.cols(), 0);
    const double least = logLikelihoodAt(index, peakOf(index)) - 4;
    return std::ranges::all_of(Array(Array::LinSpaced(25, -1, 1)),
                               [&](double share) { return logLikelihoodAt(index, typical + share * reach) < least; });
  }

  const Posterior& whole_;
  std::vector<std::unique_ptr<const Posterior>> groups_;
  std::vector<Mode> modes_;
};

}  // namespace ideal
