#include "analysis/lab/noise_split.hpp"

#include "analysis/groups/contrast.hpp"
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

  const Array slope = (high - low) / (strong - weak);
  if (quantityOf(slope).eti[0] <= 0) return split;
  // A flat or falling line belongs beyond the upper end of both intervals.
  const Array calculation = 1 / slope.max(1e-9);
  split.calculation = quantityOf(calculation);
  split.equivalentNoise = quantityOf((low * calculation - weak).max(0));

  constexpr Index points = 25;
  Band& line = split.line.emplace(bandOver(Array::Zero(points)));
  for (Index point = 0; point < points; ++point) {
    const double variance = std::lerp(-split.equivalentNoise->median, 1.1 * strong, real(point) / (points - 1));
    setPoint(line, point, variance, (low + slope * (variance - weak)).max(0));
  }
  return split;
}

}  // namespace ideal
