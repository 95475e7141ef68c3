#include "lessons/generative_model/count_spread.hpp"

#include <cmath>

#include "analysis/design/simulation.hpp"
#include "diagnostics/band.hpp"
#include "diagnostics/summary.hpp"
#include "math/counts.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

void validateTrials(int trials) { requireWithin<"numberOfTrials">(trials, 1, mostPredictedTrials); }

}  // namespace

CountSpread countSpread(const CountSpreadRequest& request) {
  const auto [trials, chance] = request;
  validateTrials(trials);
  requireWithin<"chanceCorrect">(chance, 0, 1);
  const auto [first, masses] = binomial(trials, chance);
  const Array counts = Array::LinSpaced(masses.size(), real(first), real(first + masses.size() - 1));
  return {
      .masses = {.x = counts, .y = masses}, .mean = trials * chance, .sd = std::sqrt(trials * chance * (1 - chance))};
}

Band proportionBand(const ProportionBandRequest& request) {
  validateTrials(request.trials);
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
