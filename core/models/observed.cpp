#include "models/observed.hpp"

#include <algorithm>

namespace ideal {

Observed observedIn(const Cells& cells) {
  const Cells levels = pooledByLevel(cells);
  const Index count = std::ssize(levels);
  const Index points = count <= 40 ? count : 15;
  Array weightedLevels = Array::Zero(points);
  Array correct = Array::Zero(points);
  Array trials = Array::Zero(points);
  Array exactLevels(points);
  for (Index i = 0; const Cell& cell : levels) {
    const Index point = i++ * points / count;
    exactLevels[point] = cell.level;
    weightedLevels[point] += cell.level * cell.trials;
    correct[point] += cell.correct;
    trials[point] += cell.trials;
  }
  return {.x = points == count ? exactLevels : weightedLevels / trials, .y = correct / trials, .trials = trials};
}

}  // namespace ideal
