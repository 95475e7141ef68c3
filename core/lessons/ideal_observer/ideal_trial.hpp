// One trial, from inside the ideal observer (Vincent 2015, Equation 6).
#pragma once

#include "math/arrays.hpp"
#include "observers/two_alternative.hpp"

namespace ideal {

struct IdealTrialRequest {
  Observation observation;
  double intensity;
  double variance;
  double belief;
  /// The observations over which to give the two densities.
  Interval window;
};

struct IdealTrial {
  /// The density of one observation, if its location holds the signal and if it doesn't.
  struct Heights {
    double signal;
    double noise;
  };

  Curve signal;
  Curve noise;
  Heights first;
  Heights second;
  double priorLogOdds;
  double logLikelihoodRatio;
  double posteriorLogOdds;
  /// The first location's share of the two likelihoods.
  double likelihood;
  /// That the signal is at the first location.
  double posterior;
  int response;
  /// The bias with which the max rule would give the same answers at this intensity.
  double bias;
};

IdealTrial idealTrial(const IdealTrialRequest& request);

}  // namespace ideal
