// The level of a run's next trial.
#pragma once

#include <boost/describe/enum.hpp>
#include <string>

#include "math/random.hpp"
#include "models/cells.hpp"

namespace ideal {

/// `practice` falls from the highest level; `constant` shuffles seven across the whole range; `held` is a little above
/// the threshold found so far.
BOOST_DEFINE_FIXED_ENUM_CLASS(LevelRule, std::uint8_t, practice, adaptive, constant, held)

struct NextLevelRequest {
  std::string task;
  double noise;
  LevelRule rule;
  /// The answers so far in this noise.
  Cells cells;
  Seed seed;
};

double nextLevel(const NextLevelRequest& request);

}  // namespace ideal
