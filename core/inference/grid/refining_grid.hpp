#pragma once

#include <vector>

#include "inference/grid/grid.hpp"
#include "inference/modes.hpp"

namespace ideal {

/// Finds the region that holds the mass with coarse grids over the whole prior, then covers it with finer ones.
/// Each round moves the edges to where the last one found mass, so a narrow peak and a wide plateau are both resolved.
class RefiningGrid {
 public:
  static constexpr Index mostDimensions = 3;

  RefiningGrid(const Density& density, const Modes& modes);

  /// One slice of the work. Returns true once it is over.
  bool advance();
  double progress() const;

  const Grid& grid() const { return grid_; }
  /// Whether the last two rounds agree.
  bool resolved() const { return resolved_; }

 private:
  const Density& density_;
  /// Boxes along each axis, round by round.
  std::vector<Index> sides_;
  std::size_t round_ = 0;
  Grid grid_;
  Grid previous_;
  bool resolved_ = false;
};

}  // namespace ideal
