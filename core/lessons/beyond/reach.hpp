// One optimally steered reach, and how such reaches do on average.
#pragma once

#include "math/arrays.hpp"
#include "math/random.hpp"

namespace ideal {

struct ReachRequest {
  double target;
  int steps;
  /// The hand is seen after each of this many steps, and then the lights go out.
  int litSteps;
  double price;
  double motorSd;
  double visualSd;
  Seed seed;
};

struct Reach {
  /// At the start, and after each step. The band is the estimate's central 95%.
  Array hand;
  Array estimate;
  Array low;
  Array high;
  /// For each step.
  Array commands;
  /// For each lit step.
  Array observations;
  Array weights;
  /// Over all reaches: the mean sum of squared commands, and the root-mean-square miss.
  double effort;
  double miss;
  /// Effort in x and miss in y, as the price of effort runs from nothing to a great deal.
  Curve tradeOff;
};

Reach steerReach(const ReachRequest& request);

}  // namespace ideal
