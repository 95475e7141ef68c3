#pragma once

#include <vector>

#include "math/arrays.hpp"

namespace ideal {

/// Which condition each group of a joint fit is in, and which groups are each observer's.
class Grouping {
 public:
  /// Both lists have an entry for each group, counted from 0. `observerOf` is empty where observers are not pooled.
  explicit Grouping(std::vector<Index> conditionOf, const std::vector<Index>& observerOf = {});

  Index groups() const { return std::ssize(conditionOf_); }
  Index conditions() const { return std::ssize(cohortOf_); }
  Index conditionOf(Index group) const { return conditionOf_[static_cast<std::size_t>(group)]; }
  /// Each observer's groups.
  const std::vector<std::vector<Index>>& observers() const { return observers_; }

  /// A cohort is a set of conditions that observers link by taking part in more than one: all the patients' conditions,
  /// say, or all the controls'.
  Index cohorts() const { return std::ssize(firstConditions_); }
  Index cohortOf(Index condition) const { return cohortOf_[static_cast<std::size_t>(condition)]; }
  Index firstInCohortOf(Index condition) const {
    return firstConditions_[static_cast<std::size_t>(cohortOf(condition))];
  }

 private:
  std::vector<Index> conditionOf_;
  std::vector<std::vector<Index>> observers_;
  std::vector<Index> cohortOf_;
  std::vector<Index> firstConditions_;
};

}  // namespace ideal
