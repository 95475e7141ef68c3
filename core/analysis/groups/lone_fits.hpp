// What each group's own data say, before the groups are fitted together.
#pragma once

#include <memory>
#include <vector>

#include "inference/modes.hpp"
#include "models/hierarchy/layer.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// Each group's peak under the priors of the whole data set, whose coordinates it is in.
class LoneFits {
 public:
  /// The whole must outlive this.
  explicit LoneFits(const Posterior& whole) : whole_(whole) {}

  void add(std::unique_ptr<const Posterior> group);
  Index count() const { return std::ssize(groups_); }
  const Posterior& group(Index index) const { return *groups_[index]; }

  /// Says nothing of the groups that are `apart`.
  Hints hintsOn(Index axis, const std::vector<Index>& apart) const;
  /// Whether the hints differ by more than chance would make them, about one time in a thousand.
  bool disagreeOn(Index axis, const std::vector<Index>& apart) const;

  /// The groups that no population of their peers could have given, and whose first parameter has only a bound: a
  /// threshold above every level, say. Heavy tails would give such a group almost no say, and a posterior with a cliff
  /// at one end and no other end, which the sampler can't follow. Where they are over a third of a condition, they are
  /// no exceptions, and none is named.
  std::vector<Index> strangers(const Grouping& grouping) const;

 private:
  const Vector& peakOf(Index index) const { return modes_[index].point; }
  double logLikelihoodAt(Index index, const Vector& point) const;
  bool isUnbounded(Index index) const;
  bool isUnlike(Index index, const std::vector<Index>& peers) const;

  const Posterior& whole_;
  std::vector<std::unique_ptr<const Posterior>> groups_;
  std::vector<Mode> modes_;
};

}  // namespace ideal
