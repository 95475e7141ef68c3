// The Poisson distribution: how many independent events, such as photons or spikes, arrive when `mean` are expected.
#pragma once

#include <algorithm>
#include <cmath>

#include "math/arrays.hpp"
#include "math/random.hpp"
#include "math/special.hpp"

namespace ideal {

inline double poissonMass(Index count, double mean) {
  if (count < 0) return 0;
  if (count == 0) return std::exp(-mean);
  return std::exp(real(count) * std::log(mean) - mean - logGamma(real(count + 1)));
}

/// The chance of `count` or more. Sums away from the mean, so that the terms shrink and a small tail keeps its digits.
inline double poissonTail(Index count, double mean) {
  constexpr double negligible = 1e-17;
  const bool upwards = real(count) > mean;
  Index k = upwards ? count : count - 1;
  double term = poissonMass(k, mean);
  double sum = 0;
  while (term > negligible * sum) {
    sum += term;
    term *= upwards ? mean / real(k + 1) : real(k) / mean;
    k += upwards ? 1 : -1;
  }
  return upwards ? sum : 1 - sum;
}

/// By inversion of one uniform number, so that changing a mean leaves the stream's other draws as they were.
inline Index drawPoisson(double mean, Rng& rng) {
  // Less lies beyond this reach than the smallest uniform number.
  const double reach = 9 * std::sqrt(mean) + 20;
  auto count = static_cast<Index>(std::max(0.0, mean - reach));
  double mass = poissonMass(count, mean);
  double remaining = rng.uniform();
  while (remaining > mass && real(count) < mean + reach) {
    remaining -= mass;
    mass *= mean / real(++count);
  }
  return count;
}

}  // namespace ideal
