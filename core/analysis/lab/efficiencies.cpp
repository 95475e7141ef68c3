#include "analysis/lab/efficiencies.hpp"

#include "analysis/groups/contrast.hpp"
#include "diagnostics/band.hpp"
#include "math/normal.hpp"
#include "math/require.hpp"
#include "math/weighted_draw.hpp"

namespace ideal {
namespace {

void checkDraws(const std::vector<std::vector<double>>& efficiencies, double fewest, double most) {
  requireWithin<"numberOfFits">(real(efficiencies.size()), fewest, most);
  for (const auto& draws : efficiencies) {
    requireWithin<"numberOfDraws">(real(draws.size()), 100, 1e5);
    for (const double draw : draws) requireWithin<"efficiency">(draw, 2e-4, 5);
  }
}

}  // namespace

NoiseSplit splitNoise(const NoiseSplitRequest& request) {
  checkDraws(request.efficiencies, 2, 2);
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

ClassFit fitClass(const ClassRequest& request) {
  checkDraws(request.efficiencies, 2, 2000);
  // The mean's prior is even over these bins of log efficiency, and the standard deviation's is half-normal(1).
  constexpr int bins = 260;
  constexpr double lowest = -8.6;
  constexpr double width = 0.04;
  constexpr int sds = 50;
  constexpr double sdWidth = 0.06;

  std::vector<std::vector<double>> histograms;
  for (const auto& draws : request.efficiencies) {
    auto& counts = histograms.emplace_back(bins, 0.0);
    for (const double draw : draws) ++counts[static_cast<std::size_t>((log(draw) - lowest) / width)];
  }
  std::vector<double> weights;
  Array kernel(2 * bins);
  for (int row = 0; row < sds; ++row) {
    const double sd = (row + 0.5) * sdWidth;
    for (int lag = 0; lag < 2 * bins; ++lag) kernel[lag] = normalDensity((lag - bins) * width, 0, sd);
    for (int mean = 0; mean < bins; ++mean) {
      double logWeight = -sd * sd / 2;
      for (const auto& counts : histograms) {
        logWeight += log((Eigen::Map<const Array>(counts.data(), bins) * kernel.segment(bins - mean, bins)).sum());
      }
      weights.push_back(logWeight);
    }
  }
  const double peak = std::ranges::max(weights);
  for (double& weight : weights) weight = exp(weight - peak);

  constexpr Index count = 8000;
  const WeightedDraw drawPoint(weights);
  Rng rng(0, Purpose::chain);
  Array typical(count);
  Array spread(count);
  for (Index i = 0; i < count; ++i) {
    const int point = drawPoint(rng);
    const int row = point / bins;
    typical[i] = exp(lowest + (point % bins + rng.uniform()) * width);
    spread[i] = exp((row + rng.uniform()) * sdWidth);
  }
  return {.typical = quantityOf(typical), .spread = quantityOf(spread)};
}

}  // namespace ideal
