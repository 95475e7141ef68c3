#pragma once

#include "math/arrays.hpp"
#include "math/require.hpp"
#include "models/cells.hpp"

namespace ideal {

inline void requireSmallFit(const Cells& levels, int chains) {
  require<"tooManyLevels">(levels.size() <= mostLevels, real(levels.size()));
  requireWithin<"numberOfChains">(chains, 1, 100);
}

}  // namespace ideal
