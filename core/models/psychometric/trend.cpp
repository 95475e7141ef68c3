#include "models/psychometric/trend.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "math/arrays.hpp"

namespace ideal {
namespace {

/// A straight line through the rates, by rank.
struct Trend {
  double errors = 0;
  /// From the first level to the last.
  double rise = 0;
};

Trend trendIn(std::span<const Cell> levels) {
  const Array trials = arrayOf(mapped(levels, &Cell::trials));
  const Array correct = arrayOf(mapped(levels, &Cell::correct));
  Array ranks = Array::LinSpaced(trials.size(), 0, 1);
  ranks -= (ranks * trials).sum() / trials.sum();
  const double rate = correct.sum() / trials.sum();
  const double scatter = (ranks.square() * trials).sum();
  const double variance = rate * (1 - rate) * scatter;
  if (!(variance > 0)) return {};
  const double covariance = (ranks * correct).sum();
  return {.errors = covariance / std::sqrt(variance), .rise = covariance / scatter};
}

/// Two legs of like height need less evidence than a dip at the end of a long rise, which chance often gives.
bool opposed(const Trend& before, const Trend& after) {
  const double errors = std::min(std::abs(before.errors), std::abs(after.errors));
  const auto [lesser, greater] = std::minmax({std::abs(before.rise), std::abs(after.rise)});
  return before.rise * after.rise < 0 && lesser > 0.25 && errors > (lesser > 0.6 * greater ? 2.75 : 3.5);
}

}  // namespace

double trendOf(const Cells& levels) { return trendIn(levels).errors; }

bool turnsBack(const Cells& levels) {
  constexpr std::size_t mostTurns = 20;
  const std::span all(levels);
  for (std::size_t turn = 1; turn + 1 < all.size(); turn += 1 + all.size() / mostTurns) {
    if (opposed(trendIn(all.first(turn + 1)), trendIn(all.subspan(turn)))) return true;
  }
  return false;
}

}  // namespace ideal
