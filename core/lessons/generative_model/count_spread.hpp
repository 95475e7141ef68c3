// How the number correct varies from one experiment to the next, for an observer whose parameters are known.
#pragma once

#include <string>
#include <vector>

#include "analysis/fit/prediction.hpp"

namespace ideal {

struct CountSpreadRequest {
  int trials;
  double chance;
};

struct CountSpread {
  /// The probability of each count that isn't negligible.
  Curve masses;
  double mean;
  double sd;
};

/// Vincent (2015), Equation 3.
CountSpread countSpread(const CountSpreadRequest& request);

struct ProportionBandRequest {
  std::string model;
  std::vector<double> levels;
  Named<double> parameters;
  int trials;
};

/// Where 95% of experiments put the proportion correct at each level.
Band proportionBand(const ProportionBandRequest& request);

}  // namespace ideal
