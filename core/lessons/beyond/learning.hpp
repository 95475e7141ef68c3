// A learner meets a new world, one state at a time.
#pragma once

#include "math/arrays.hpp"
#include "math/random.hpp"
#include "observers/learner.hpp"

namespace ideal {

struct LearningRequest {
  Learner learner;
  double worldMean;
  double worldSd;
  int trials;
  Seed seed;
};

struct Learning {
  Learner learner;
  Array states;
  /// The world's density and the learner's prediction, at each of `directions`.
  Array directions;
  Array world;
  Array predictive;
  /// Belief about the world's mean (a column for each of `directions`) and SD (a row for each of `sds`), peaking at 1.
  Array sds;
  Array belief;
};

Learning learnPrior(const LearningRequest& request);

}  // namespace ideal
