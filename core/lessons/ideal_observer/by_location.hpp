#pragma once

#include "models/cells.hpp"

namespace ideal {

struct ByLocationRequest {
  Cells cells;
};

/// Proportions correct where the signal was at each location. A preference for one side pulls the two apart.
struct ByLocation {
  Observed first;
  Observed second;
};

inline ByLocation observedByLocation(const ByLocationRequest& request) {
  validate(request.cells);
  const auto observedAt = [&](int location) {
    Cells cells = request.cells;
    std::erase_if(cells, [&](const Cell& cell) { return cell.location != location; });
    return observedIn(cells);
  };
  return {.first = observedAt(1), .second = observedAt(2)};
}

}  // namespace ideal
