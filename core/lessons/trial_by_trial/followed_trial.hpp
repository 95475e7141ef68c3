// One trial of Model 2, from the signal's location to the response, and the trials that came before it.
#pragma once

#include <vector>

#include "math/arrays.hpp"
#include "math/random.hpp"
#include "observers/max_observer.hpp"

namespace ideal {

struct FollowedTrialRequest {
  MaxObserver observer;
  double intensity;
  /// Which trial of the run to follow, from 1.
  int trial;
  Seed seed;
};

/// A number that was drawn, and the density that it was drawn from.
struct DrawnValue {
  double value;
  Curve density;
};

/// The trials so far that had the signal at one location.
struct ResponseTally {
  int trials = 0;
  int saidFirst = 0;
  /// The exact chance that such a trial is answered with the first location.
  double chance = 0;
};

/// Locations are 1 or 2, and each list has an entry for either.
struct FollowedTrial {
  int location;
  std::vector<DrawnValue> observations;
  DrawnValue difference;
  int decision;
  /// The chance of each response once the decision is made: Vincent's m.
  std::vector<double> responseChances;
  int response;
  std::vector<ResponseTally> tallies;
};

FollowedTrial followTrial(const FollowedTrialRequest& request);

}  // namespace ideal
