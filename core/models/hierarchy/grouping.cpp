#include "models/hierarchy/grouping.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ideal {

Grouping::Grouping(std::vector<Index> conditionOf, const std::vector<Index>& observerOf)
    : conditionOf_(std::move(conditionOf)), cohortOf_(static_cast<std::size_t>(std::ranges::max(conditionOf_) + 1)) {
  if (!observerOf.empty()) observers_.resize(static_cast<std::size_t>(std::ranges::max(observerOf) + 1));
  for (Index group = 0; const Index observer : observerOf)
    observers_[static_cast<std::size_t>(observer)].push_back(group++);
  std::erase(observers_, std::vector<Index>{});

  // Until they are numbered, cohorts go by their first conditions.
  std::iota(cohortOf_.begin(), cohortOf_.end(), 0);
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

}  // namespace ideal
