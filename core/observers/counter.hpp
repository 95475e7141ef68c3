// Detection by counting events, such as photons or spikes.
#pragma once

#include <cmath>

#include "math/poisson.hpp"

namespace ideal {

/// Catches a share of the events, can't tell them from its own dark events, and says "yes" at `criterion` or more.
struct Counter {
  Index criterion;
  double share = 1;
  double dark = 0;

  double meanCount(double events) const { return share * events + dark; }
  double chanceOfYes(double events) const { return poissonTail(criterion, meanCount(events)); }
};

/// Makes the fewest errors between two equally common means. A count k has the likelihood ratio (high/low)ᵏ e^(low −
/// high).
inline Counter idealCounter(double low, double high) {
  return {.criterion = static_cast<Index>((high - low) / std::log(high / low)) + 1};
}

/// The normal approximation: a count's variance is its mean, and here the two variances are averaged.
inline double countingSd(double low, double high) { return std::sqrt(0.5 * (low + high)); }
inline double countingSensitivity(double low, double high) { return (high - low) / countingSd(low, high); }

}  // namespace ideal
