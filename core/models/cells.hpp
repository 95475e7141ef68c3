#pragma once

#include <vector>

#include "math/arrays.hpp"
#include "math/defaulted.hpp"

namespace ideal {

/// All the trials that shared one stimulus. A fit costs the same however many there were.
struct Cell {
  double level = 0;
  double correct = 0;
  double trials = 0;
  /// Where the signal was, 1 or 2; 0 where that was not recorded.
  Defaulted<int> location = 0;

  /// +1 for the first location and −1 for the second.
  double side() const { return location == 2 ? -1 : 1; }
};

using Cells = std::vector<Cell>;

inline constexpr int mostLevels = 100'000;

/// Refuses an impossible count or level by its value.
void validate(const Cells& cells);
/// An intensity is the size of a signal, so unlike other levels it can't be negative.
void validateLevel(double level);
void validateSignedLevel(double level);
/// The cells pooled by level, once they and the limits have been checked. Levels may be negative.
Cells checkedLevels(const Cells& cells);

/// One cell for each level and location that has trials, in order.
Cells pooled(Cells cells);
/// One cell for each level that has trials, in order.
Cells pooledByLevel(Cells cells);

/// Whether every cell says where the signal was.
bool isLocated(const Cells& cells);

/// How often the answer was the first location. Where a cell has no location, a wrong answer counts as that.
double firstAnswers(const Cells& cells);

struct DataSummary {
  double trials;
  double correct;
  int levels;
};

DataSummary summaryOf(const Cells& cells);

/// Proportions correct, to draw as points.
struct Observed {
  Array x;
  Array y;
  Array trials;
};

/// One point for each level. Where there are too many to draw, neighbours are pooled at their mean level.
Observed observedIn(const Cells& cells);

}  // namespace ideal
