#pragma once

#include "observers/two_alternative.hpp"

namespace ideal {

/// Knows the intensity and its own noise, and picks the location that Bayes' rule makes more probable.
struct IdealObserver {
  double variance = 1;
  /// The log odds, before looking, that the signal is at the first location.
  double priorLogOdds = 0;
  double lapse = 0;

  double posteriorLogOdds(Observation x, double intensity) const {
    return priorLogOdds + intensity * (x.first - x.second) / variance;
  }

  /// With nothing to choose between the locations, the noise tosses the coin.
  Location decide(Observation x, double intensity) const {
    const double logOdds = posteriorLogOdds(x, intensity);
    return firstIf(logOdds == 0 ? x.first > x.second : logOdds > 0);
  }
};

}  // namespace ideal
