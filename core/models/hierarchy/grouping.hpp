#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "math/arrays.hpp"

namespace ideal {

/// Which condition each group of a joint fit is in, and which groups are each observer's.
class Grouping {
 public:
  /// Both lists have an entry for each group, counted from 0. `observerOf` is empty where observers are not pooled.
  explicit Grouping(std::vector<Index> conditionOf, const std::vector<Index>& observerOf = {})
      : conditionOf_(std::move(conditionOf)), cohortOf_(static_cast<std::size_t>(std::ranges::max(conditionOf_) + 1)) {
    if (!observerOf.empty()) observers_.resize(static_cast<std::size_t>(std::ranges::max(observerOf) + 1));
    for (Index group = 0; const Index observer : observerOf) observers_[observer].push_back(group++);
    std::erase(observers_, std::vector<Index>{});

    // Until they are numbered, cohorts go by their first conditions.
    for (Index condition = 0; Index& cohort : cohortOf_) cohort = condition++;
    for (const auto& groups : observers_) {
      for (const Index group : groups) {
        const auto [kept, merged] =
            std::minmax({cohortOf(this->conditionOf(groups[0])), cohortOf(this->conditionOf(group))});
        std::ranges::replace(cohortOf_, merged, kept);
      }
    }
    for (Index condition = 0; Index& cohort : cohortOf_) {
      if (cohort == condition++) firstConditions_.push_back(cohort);
      cohort = std::ranges::find(firstConditions_, cohort) - firstConditions_.begin();
    }
  }

  Index groups() const { return std::ssize(conditionOf_); }
  Index conditions() const { return std::ssize(cohortOf_); }
  Index conditionOf(Index group) const { return conditionOf_[group]; }
  /// Each observer's groups.
  const std::vector<std::vector<Index>>& observers() const { return observers_; }

  /// A cohort is a set of conditions that observers link by taking part in more than one: all the patients' conditions,
  /// say, or all the controls'.
  Index cohorts() const { return std::ssize(firstConditions_); }
  Index cohortOf(Index condition) const { return cohortOf_[condition]; }
  Index firstInCohortOf(Index condition) const { return firstConditions_[cohortOf(condition)]; }

 private:
  std::vector<Index> conditionOf_;
  std::vector<std::vector<Index>> observers_;
  std::vector<Index> cohortOf_;
  std::vector<Index> firstConditions_;
};

}  // namespace ideal
