#pragma once

#include "math/arrays.hpp"
#include "models/cells.hpp"

namespace ideal {

/// Proportions correct, to draw as points.
struct Observed {
  Array x;
  Array y;
  Array trials;
};

/// One point for each level. Where there are too many to draw, neighbours are pooled at their mean level.
Observed observedIn(const Cells& cells);

}  // namespace ideal
