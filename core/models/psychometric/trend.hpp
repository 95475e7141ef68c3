// What the counts say of a curve's shape, before any model is fitted. There is one cell for each level, in order.
#pragma once

#include "models/cells.hpp"

namespace ideal {

/// How many standard errors the success rate rises with the level's rank (Cochran and Armitage's trend test).
double trendOf(const Cells& levels);

/// A trend of fewer standard errors than this may well be chance.
inline constexpr double clearTrend = 2;

/// Whether the rate plainly rises and then falls, or falls and then rises, as no psychometric function does.
bool turnsBack(const Cells& levels);

}  // namespace ideal
