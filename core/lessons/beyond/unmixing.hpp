// Expectation-maximisation, step by step, on the calls of two hidden birds.
#pragma once

#include "math/random.hpp"
#include "observers/mixture.hpp"

namespace ideal {

struct UnmixingRequest {
  /// How far apart the birds really are.
  double separation;
  /// First guesses at where they are.
  double firstGuess;
  double secondGuess;
  /// Odd steps are E steps, and even ones M steps.
  int steps;
  Seed seed;
};

struct Unmixing {
  Mixture truth;
  Mixture fit;
  Array calls;
  /// The second source's, from the latest E step; a half before any.
  Array responsibilities;
  /// At the start, and after each M step.
  Array logLikelihoods;
  /// The calls' density in bins.
  Curve histogram;
  /// Each source's share times its density.
  Curve first;
  Curve second;
};

Unmixing unmixCalls(const UnmixingRequest& request);

}  // namespace ideal
