#include "lessons/sampling/repeated_chain.hpp"

#include <algorithm>
#include <utility>

#include "diagnostics/smoothing.hpp"
#include "diagnostics/summary.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

constexpr Index burnIn = 200;
constexpr Index binCount = 2048;

}  // namespace

RepeatedChain::RepeatedChain(RepeatedChainRequest request)
    : request_(std::move(request)),
      posterior_(request_.cells),
      chain_(posterior_, request_.start, request_.stepSize, Rng(request_.seed, Purpose::repeat, request_.repeat)),
      bins_(request_.reach, binCount),
      counts_(Array::Zero(binCount)) {
  requireWithin<"numberOfDraws">(request_.draws, 10, 1'000'000);
  requireWithin<"repeat">(request_.repeat, 0, 1'000'000);
  chain_.draw(burnIn);
}

bool RepeatedChain::advance() {
  const Array draws = chain_.draw(std::min(posterior_.density().evaluationsPerSlice(), request_.draws - drawn_));
  counts_ += bins_.counts(draws);
  sum_ += draws.sum();
  drawn_ += draws.size();
  return drawn_ == request_.draws;
}

std::optional<ChainEstimates> RepeatedChain::result() const {
  if (drawn_ < request_.draws) return std::nullopt;
  require<"chainOutOfReach">(counts_.sum() > 0);
  // One quantile stands for each draw, since their number sets the smoothing, and so how fast the mode's error falls.
  const Array quantiles = binnedQuantiles(bins_.edges(), counts_, binCentres({0, 1}, drawn_));
  return ChainEstimates{.mode = peakOf(smoothedDensity(quantiles, {0, infinity})), .mean = sum_ / real(drawn_)};
}

double monteCarloError(const RepeatedEstimates& repeats) {
  require<"tooFewRepeats">(repeats.estimates.size() >= 2);
  return standardDeviation(arrayOf(repeats.estimates));
}

}  // namespace ideal
