#pragma once

#include "math/require.hpp"

namespace ideal {

struct SeenShareRequest {
  double hits;
  double falseAlarms;
};

/// The share of signals that were really seen, if the other hits were guesses.
inline double seenShare(const SeenShareRequest& request) {
  require<"alwaysSaysYes">(request.falseAlarms < 1);
  return (request.hits - request.falseAlarms) / (1 - request.falseAlarms);
}

}  // namespace ideal
