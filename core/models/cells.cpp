#include "models/cells.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/require.hpp"

namespace ideal {
namespace {

bool isCount(double number) { return number >= 0 && number <= 1e15 && number == std::floor(number); }

void validateCounts(const Cell& cell) {
  require<"countsNotWhole">(isCount(cell.trials) && isCount(cell.correct), cell.level, cell.correct, cell.trials);
  require<"moreCorrectThanTrials">(cell.correct <= cell.trials, cell.correct, cell.trials, cell.level);
  require<"unknownLocation">(cell.location >= 0 && cell.location <= 2, cell.location);
}

}  // namespace

void validateSignedLevel(double level) {
  require<"levelTooExtreme">(level == 0 || (std::abs(level) >= 1e-50 && std::abs(level) <= 1e50), level);
}

void validateLevel(double level) {
  require<"negativeIntensity">(level >= 0, level);
  validateSignedLevel(level);
}

void validate(const Cells& cells) {
  for (const Cell& cell : cells) {
    validateLevel(cell.level);
    validateCounts(cell);
  }
}

Cells checkedLevels(const Cells& cells) {
  for (const Cell& cell : cells) {
    validateSignedLevel(cell.level);
    validateCounts(cell);
  }
  Cells levels = pooledByLevel(cells);
  require<"noTrials">(!levels.empty());
  require<"tooManyLevels">(levels.size() <= mostLevels, real(levels.size()));
  return levels;
}

Cells pooled(Cells cells) {
  const auto stimulus = [](const Cell& cell) { return std::pair(cell.level, cell.location); };
  std::erase_if(cells, [](const Cell& cell) { return cell.trials == 0; });
  std::ranges::sort(cells, {}, stimulus);
  Cells distinct;
  for (const Cell& cell : cells) {
    if (distinct.empty() || stimulus(distinct.back()) != stimulus(cell)) {
      distinct.push_back(cell);
    } else {
      distinct.back().correct += cell.correct;
      distinct.back().trials += cell.trials;
    }
  }
  return distinct;
}

Cells pooledByLevel(Cells cells) {
  for (Cell& cell : cells) cell.location = 0;
  return pooled(std::move(cells));
}

bool isLocated(const Cells& cells) {
  return std::ranges::none_of(cells, [](const Cell& cell) { return cell.location == 0; });
}

double firstAnswers(const Cells& cells) {
  double count = 0;
  for (const Cell& cell : cells) count += cell.location == 1 ? cell.correct : cell.trials - cell.correct;
  return count;
}

DataSummary summaryOf(const Cells& cells) {
  const Cells levels = pooledByLevel(cells);
  DataSummary summary{.trials = 0, .correct = 0, .levels = static_cast<int>(levels.size())};
  for (const Cell& cell : levels) {
    summary.trials += cell.trials;
    summary.correct += cell.correct;
  }
  return summary;
}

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
