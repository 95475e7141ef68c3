// Bayes' rule at its smallest: an observation that either of two causes could have made.
#pragma once

#include "math/require.hpp"

namespace ideal {

struct TwoCausesRequest {
  /// Of the first cause.
  double prior;
  double likelihoodOfFirst;
  double likelihoodOfSecond;
};

struct TwoCauses {
  /// The chance of this cause together with the observation.
  double jointWithFirst;
  double jointWithSecond;
  double evidence;
  /// Of the first cause.
  double posterior;
};

inline TwoCauses twoCauses(const TwoCausesRequest& request) {
  requireWithin<"prior">(request.prior, 0, 1);
  requireWithin<"firstLikelihood">(request.likelihoodOfFirst, 0, 1);
  requireWithin<"secondLikelihood">(request.likelihoodOfSecond, 0, 1);
  const double first = request.prior * request.likelihoodOfFirst;
  const double second = (1 - request.prior) * request.likelihoodOfSecond;
  const double evidence = first + second;
  require<"neitherCausePossible">(evidence > 0);
  return {.jointWithFirst = first, .jointWithSecond = second, .evidence = evidence, .posterior = first / evidence};
}

}  // namespace ideal
