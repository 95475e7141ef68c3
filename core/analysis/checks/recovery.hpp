// The two ends of a study of parameter recovery: observers to simulate, and a verdict on the intervals fitted to them.
#pragma once

#include <vector>

#include "math/arrays.hpp"
#include "math/random.hpp"
#include "observers/max_observer.hpp"

namespace ideal {

struct RecruitRequest {
  int observers;
  /// The variance is uniform in its logarithm, and the others are uniform.
  Interval variance;
  Interval bias;
  Interval lapse;
  Seed seed;
};

struct Recruit {
  MaxObserver truth;
  /// For this observer's experiment and its fit.
  Seed seed;
};

/// Asking for more observers leaves the earlier ones as they were.
std::vector<Recruit> recruitObservers(const RecruitRequest& request);

struct Recovered {
  double truth;
  Interval interval;
};

struct CoverageRequest {
  std::vector<Recovered> repeats;
};

struct Coverage {
  /// The places in the request of the intervals that miss the truth.
  std::vector<int> misses;
  /// The share that hold it.
  double share;
  /// Where that share falls in 95% of studies of this size, if the intervals are honest.
  Interval expected;
  double medianWidth;
};

Coverage coverageOf(const CoverageRequest& request);

}  // namespace ideal
