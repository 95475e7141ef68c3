// How the number correct varies from one experiment to the next, for an observer whose parameters are known.
#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "analysis/design/simulation.hpp"
#include "analysis/fit/prediction.hpp"
#include "diagnostics/band.hpp"
#include "diagnostics/summary.hpp"
#include "math/counts.hpp"
#include "math/require.hpp"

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
inline CountSpread countSpread(const CountSpreadRequest& request) {
  const auto [trials, chance] = request;
  requireWithin<"numberOfTrials">(trials, 1, mostPredictedTrials);
  requireWithin<"chanceCorrect">(chance, 0, 1);
  const auto [first, masses] = binomial(trials, chance);
  const Array counts = Array::LinSpaced(masses.size(), real(first), real(first + masses.size() - 1));
  return {
      .masses = {.x = counts, .y = masses}, .mean = trials * chance, .sd = std::sqrt(trials * chance * (1 - chance))};
}

struct ProportionBandRequest {
  std::string model;
  std::vector<double> levels;
  Named<double> parameters;
  int trials;
};

/// Where 95% of experiments put the proportion correct at each level.
inline Band proportionBand(const ProportionBandRequest& request) {
  requireWithin<"numberOfTrials">(request.trials, 1, mostPredictedTrials);
  requireWithin<"numberOfLevels">(real(request.levels.size()), 1, 1000);
  const auto [levels, chances] =
      performance({.model = request.model, .levels = request.levels, .parameters = request.parameters});
  Band band = bandOver(levels);
  for (Index i = 0; i < levels.size(); ++i) {
    CountMixture counts(request.trials);
    counts.add(binomial(request.trials, chances[i]));
    setQuantiles(band, i, [&](double p) { return counts.quantile(p) / request.trials; });
  }
  return band;
}

}  // namespace ideal
