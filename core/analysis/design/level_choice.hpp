// Where to test, so as to learn most about a threshold.
#pragma once

#include <vector>

#include "models/psychometric/psychometric_observer.hpp"

namespace ideal {

struct Block {
  int trials;
  double overdispersion;
};

/// The number of independent trials that would say as much as the block.
double blockWorth(const Block& block);

struct LevelChoiceRequest {
  PsychometricObserver guess;
  /// The standard deviation of the true threshold about the guess.
  double thresholdSd;
  /// As in a yes/no task. With forced choice it is known.
  bool floorIsFree;
  int blocks;
  int trials;
  /// The levels that can be shown.
  std::vector<double> candidates;
};

/// A level for each block, in order, from which no single change lowers the threshold's expected variance.
std::vector<double> suggestLevels(const LevelChoiceRequest& request);

}  // namespace ideal
