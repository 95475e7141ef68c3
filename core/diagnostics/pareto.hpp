// Pareto-smoothed importance sampling (Vehtari, Simpson, Gelman, Yao and Gabry 2024), as ArviZ computes it.
#pragma once

#include "math/arrays.hpp"

namespace ideal {

struct HeldOutPoint {
  /// The observation's log density under the posterior of all the other observations.
  double logPrediction;
  /// The same under the whole posterior.
  double logMeanLikelihood;
  /// How heavy the weights' tail is. Above 0.7, `logPrediction` is not to be trusted. Never NaN.
  double paretoK;
};

/// From one observation's log likelihood at each draw of the whole posterior.
HeldOutPoint heldOutPoint(const Array& logLikelihoods);

}  // namespace ideal
