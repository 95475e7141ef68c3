// A person in the lab: Vincent's Model 2, with a d′ that may grow faster than the signal.
#pragma once

#include <cmath>
#include <numbers>

#include "math/normal.hpp"
#include "observers/two_alternative.hpp"

namespace ideal {

inline double sensitivityAt(double levelOverThreshold, double exponent) {
  return std::pow(levelOverThreshold, exponent);
}

/// The probit of a right answer without a lapse. In a yes/no task the first location means that the signal is there,
/// and `bias` is the criterion. Either way it is in standard deviations of the person's noise.
template <class T>
T attentiveProbit(bool isYesNo, const T& sensitivity, const T& bias, Location signal) {
  const bool isFirst = signal == Location::first;
  if (isYesNo) return isFirst ? sensitivity - bias : bias;
  return (isFirst ? sensitivity - bias : sensitivity + bias) / T(std::numbers::sqrt2);
}

inline double attentiveChance(bool isYesNo, double sensitivity, double bias, Location signal) {
  return normalCdf(attentiveProbit(isYesNo, sensitivity, bias, signal));
}

inline double withLapses(double chance, double lapse) { return lapse / 2 + (1 - lapse) * chance; }

}  // namespace ideal
