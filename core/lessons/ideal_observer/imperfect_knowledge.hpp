// Bayesian observers who know less than the ideal one, each set beside it. All of them know the world's odds.
#pragma once

#include <vector>

#include "math/arrays.hpp"

namespace ideal {

/// The task on which two observers are compared.
struct Contest {
  /// Where to give the chance of a correct answer.
  std::vector<double> levels;
  /// The one intensity to look at closely.
  double intensity;
  double variance;
  double chanceOfFirst;
  /// The first observations over which to trace the decision boundary.
  Interval window;
};

struct Contestant {
  Curve performance;
  /// At the contest's intensity: the chance of a correct answer, and the second observation at which the answer turns.
  double correct;
  Curve boundary;
};

struct ContestResult {
  Contestant ideal;
  Contestant observer;
  /// The ideal's chance of a correct answer less the observer's, at the contest's intensity.
  double cost;
};

struct WrongModelRequest {
  Contest contest;
  double believedFirst;
  double believedSecond;
};

/// An observer who believes in these noise variances at the two locations.
ContestResult wrongModel(const WrongModelRequest& request);

struct UncertainSignalRequest {
  Contest contest;
  std::vector<double> interleaved;
};

/// An observer who knows only that the intensity is one of those interleaved.
ContestResult uncertainSignal(const UncertainSignalRequest& request);

}  // namespace ideal
