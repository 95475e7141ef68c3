// One trial, from inside the ideal observer (Vincent 2015, Equation 6).
#pragma once

#include "math/arrays.hpp"
#include "math/normal.hpp"
#include "math/require.hpp"
#include "observers/ideal_observer.hpp"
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

inline IdealTrial idealTrial(const IdealTrialRequest& request) {
  const Observation x = request.observation;
  const double intensity = request.intensity;
  requireWithin<"firstObservation">(x.first, -1e6, 1e6);
  requireWithin<"secondObservation">(x.second, -1e6, 1e6);
  requireWithin<"intensity">(intensity, 1e-6, 1e6);
  requireWithin<"variance">(request.variance, 1e-6, 1e6);
  requireWithin<"belief">(request.belief, 1e-6, 1 - 1e-6);
  requirePositive<"widthOfWindow">(request.window[1] - request.window[0]);

  const double sd = sqrt(request.variance);
  const Array along = Array::LinSpaced(161, request.window[0], request.window[1]);
  const auto curveAround = [&](double mean) {
    return tabulated(along, [&](double at) { return normalDensity(at, mean, sd); });
  };
  const auto heightsAt = [&](double at) {
    return IdealTrial::Heights{.signal = normalDensity(at, intensity, sd), .noise = normalDensity(at, 0, sd)};
  };

  const IdealObserver observer{.variance = request.variance, .priorLogOdds = logit(request.belief)};
  const double logOdds = observer.posteriorLogOdds(x, intensity);
  const double logLikelihoodRatio = logOdds - observer.priorLogOdds;
  return {.signal = curveAround(intensity),
          .noise = curveAround(0),
          .first = heightsAt(x.first),
          .second = heightsAt(x.second),
          .priorLogOdds = observer.priorLogOdds,
          .logLikelihoodRatio = logLikelihoodRatio,
          .posteriorLogOdds = logOdds,
          .likelihood = logistic(logLikelihoodRatio),
          .posterior = logistic(logOdds),
          .response = static_cast<int>(observer.decide(x, intensity)),
          .bias = -request.variance * observer.priorLogOdds / intensity};
}

}  // namespace ideal
