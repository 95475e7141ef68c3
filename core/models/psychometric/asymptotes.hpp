// What a yes/no curve's counts say of its two ends, which decides their default priors.
#pragma once

#include <cstdint>

#include "models/psychometric/psychometric_curve.hpp"

namespace ideal {

enum class Asymptote : std::uint8_t {
  /// The levels come close to it, or there are too few trials for its prior to matter.
  ordinary,
  /// The curve is still on its way at the last level.
  unreached,
  /// The curve seems to level off far from 0 or 1, as that of an observer with many false alarms does.
  raised,
};

struct Asymptotes {
  Asymptote floor = Asymptote::ordinary;
  Asymptote ceiling = Asymptote::ordinary;
  /// A height between the two.
  double divide = 0.5;
};

/// `levels` has one cell for each level, in order.
Asymptotes asymptotesOf(const Cells& levels, const PsychometricCurve& shape, Interval tested);

}  // namespace ideal
