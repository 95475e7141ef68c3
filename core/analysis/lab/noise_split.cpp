#include "analysis/lab/noise_split.hpp"

#include "analysis/groups/contrast.hpp"
#include "diagnostics/band.hpp"
#include "math/require.hpp"

namespace ideal {

void checkEfficiencies(const std::vector<std::vector<double>>& efficiencies, double fewest, double most) {
  requireWithin<"numberOfFits">(real(efficiencies.size()), fewest, most);
  for (const auto& draws : efficiencies) {
    requireWithin<"numberOfDraws">(real(draws.size()), 100, 1e6);
    for (const double draw : draws) requireWithin<"efficiency">(draw, 2e-4, 5);
  }
}

NoiseSplit splitNoise(const NoiseSplitRequest& request) {
  checkEfficiencies(request.efficiencies, 2, 2);
  const double weak = std::pow(request.noises[0], 2);
  const double strong = std::pow(request.noises[1], 2);
  require<"noisesOutOfOrder">(weak > 0 && strong > weak);

  constexpr Index pairs = 8000;
  Rng rng(0, Purpose::resampling);
  const Array low = weak / resampled(request.efficiencies[0], pairs, rng);
  const Array high = strong / resampled(request.efficiencies[1], pairs, rng);
  NoiseSplit split{.energies = {quantityOf(low), quantityOf(high)}};

  Array slope(pairs);
  for (Index i = 0; i < pairs; ++i) slope[i] = (high[i] - low[i]) / (strong - weak);
  if (quantityOf(slope).eti[0] <= 0) return split;
  Array calculation(pairs);
  Array own(pairs);
  for (Index i = 0; i < pairs; ++i) {
    // A flat or falling line belongs beyond the upper end of both intervals.
    calculation[i] = 1 / std::max(slope[i], 1e-9);
    own[i] = std::max(low[i] * calculation[i] - weak, 0.0);
  }
  split.calculation = quantityOf(calculation);
  split.equivalentNoise = quantityOf(own);

  constexpr Index points = 25;
  Band line = bandOver(Array::Zero(points));
  Array energies(pairs);
  for (Index point = 0; point < points; ++point) {
    const double variance = std::lerp(-split.equivalentNoise->median, 1.1 * strong, real(point) / (points - 1));
    for (Index i = 0; i < pairs; ++i) energies[i] = std::max(low[i] + slope[i] * (variance - weak), 0.0);
    setPoint(line, point, variance, energies);
  }
  split.line = line;
  return split;
}

}  // namespace ideal
