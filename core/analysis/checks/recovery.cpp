#include "analysis/checks/recovery.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/summary.hpp"
#include "math/counts.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

constexpr int mostObservers = 100'000;

double uniformIn(Interval range, Rng& rng) { return std::lerp(range[0], range[1], rng.uniform()); }

Interval expectedCoverage(Index repeats) {
  CountMixture covering(repeats);
  covering.add(binomial(repeats, intervalMass));
  const auto share = [&](double probability) {
    return std::clamp(covering.quantile(probability) / real(repeats), 0.0, 1.0);
  };
  return {share(lowerTail), share(1 - lowerTail)};
}

}  // namespace

std::vector<Recruit> recruitObservers(const RecruitRequest& request) {
  requireWithin<"numberOfObservers">(request.observers, 1, mostObservers);
  for (const double end : request.variance) requirePositive<"variance">(end);
  for (const double end : request.bias) require<"biasNotFinite">(std::isfinite(end), end);
  for (const double end : request.lapse) requireWithin<"lapseRate">(end, 0, 1);

  const Interval logVariance{std::log(request.variance[0]), std::log(request.variance[1])};
  std::vector<Recruit> recruits;
  for (int i = 0; i < request.observers; ++i) {
    Rng rng(request.seed, Purpose::repeat, i);
    recruits.push_back({.truth = {.variance = std::exp(uniformIn(logVariance, rng)),
                                  .bias = uniformIn(request.bias, rng),
                                  .lapse = uniformIn(request.lapse, rng)},
                        .seed = rng.seed()});
  }
  return recruits;
}

Coverage coverageOf(const CoverageRequest& request) {
  const Index repeats = std::ssize(request.repeats);
  requireWithin<"numberOfRepeats">(real(repeats), 1, mostObservers);
  std::vector<int> misses;
  Array widths(repeats);
  for (int i = 0; const auto& [truth, interval] : request.repeats) {
    const auto [low, high] = interval;
    require<"intervalReversed">(low <= high, low, high);
    if (truth < low || truth > high) misses.push_back(i);
    widths[i++] = high - low;
  }
  return {.misses = misses,
          .share = 1 - real(misses.size()) / real(repeats),
          .expected = expectedCoverage(repeats),
          .medianWidth = quantile(sorted(widths), 0.5)};
}

}  // namespace ideal
