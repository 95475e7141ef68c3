// The max rule seen from inside the observer: Vincent (2015), Figure 5.
#pragma once

#include <vector>

#include "lessons/bell_curve.hpp"
#include "math/defaulted.hpp"
#include "math/random.hpp"

namespace ideal {

struct DecisionSpaceRequest {
  double intensity;
  double variance;
  Defaulted<double> bias = 0;
  Defaulted<int> trials = 0;
  Defaulted<Seed> seed = 1;
};

struct DecisionSpace {
  /// An entry for each trial: the observations x₁ and x₂, and the decision variable d = x₁ − x₂.
  struct Trials {
    std::vector<double> first;
    std::vector<double> second;
    std::vector<double> difference;
  };

  /// What happens when the signal is at one location.
  struct Side {
    BellCurve difference;
    double chanceCorrect;
    Trials correct{};
    Trials wrong{};
  };

  Side signalFirst;
  Side signalSecond;
  double chanceCorrect;
  /// The last trial, if there was one.
  Trials latest{};
};

/// More trials from one seed add to those before, so that they can be watched arriving.
DecisionSpace decisionSpace(const DecisionSpaceRequest& request);

}  // namespace ideal
