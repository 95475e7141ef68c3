#include "lessons/sampling/chain_checks.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/autocorrelation.hpp"
#include "diagnostics/convergence.hpp"
#include "diagnostics/summary.hpp"
#include "inference/kernels/kernel_sampler.hpp"
#include "inference/kernels/nuts.hpp"
#include "lessons/variance_posterior.hpp"
#include "math/require.hpp"
#include "models/model.hpp"

namespace ideal {
namespace {

ChainWorth worthOf(const Array& chain, Index thin, Index lags) {
  const Array kept = chain(Eigen::seqN(0, chain.size() / thin, thin));
  const double ess = effectiveSampleSize(kept.matrix());
  const Array correlations = autocorrelation(kept.matrix(), lags / thin);
  const Index count = correlations.size();
  return {.draws = static_cast<int>(kept.size()),
          .ess = ess,
          .mean = kept.mean(),
          .mcse = standardDeviation(kept) / std::sqrt(ess),
          .autocorrelation = {.x = Array::LinSpaced(count, 0, real((count - 1) * thin)), .y = correlations}};
}

RaceEntry spend(Index budget, const KernelRecipe& kernel, const Posterior& posterior, const Modes& modes, Seed seed) {
  KernelSampler sampler(posterior, startsAt(modes), {.chains = 1, .seed = seed}, kernel);
  while (sampler.warmUp(0) > 0) {
  }
  Matrix points(budget, posterior.dimension());
  Index steps = 0;
  DrawTally spent;
  while (steps < fewestDrawsToDiagnose || spent.evaluations < real(budget))
    points.row(steps++) = sampler.draw(0, 1, spent);

  const Matrix values = posterior.valuesAt(points.topRows(steps));
  RaceEntry entry{.parameters = {}, .steps = static_cast<int>(steps), .ess = infinity};
  for (const auto& draws : values.colwise()) {
    entry.parameters.emplace_back(draws);
    entry.ess = std::min(entry.ess, effectiveSampleSize(draws));
  }
  return entry;
}

}  // namespace

ChainAgreement chainAgreement(const ChainAgreementRequest& request) {
  const auto& [cells, starts, lengths, burnIn, stepSize, seed] = request;
  requireWithin<"numberOfChains">(real(starts.size()), 2, 8);
  requireWithin<"numberOfLengths">(real(lengths.size()), 1, 50);
  requireWithin<"shareOfBurnIn">(burnIn, 0, 0.8);
  for (const int length : lengths) requireWithin<"chainLength">(length, 5 * fewestDrawsToDiagnose, 10'000);

  const VariancePosterior posterior(cells);
  const Index steps = std::ranges::max(lengths);
  ChainAgreement result{.paths = {}, .original = Array(std::ssize(lengths)), .modern = Array(std::ssize(lengths))};
  Matrix chains(steps, std::ssize(starts));
  for (Index chain = 0; const double start : starts) {
    Array& path = result.paths.emplace_back(Array::Constant(steps + 1, start));
    path.tail(steps) = VarianceChain(posterior, start, stepSize, Rng(seed, Purpose::chain, chain)).draw(steps);
    chains.col(chain++) = path.tail(steps);
  }
  for (Index i = 0; const int length : lengths) {
    const auto dropped = static_cast<Index>(burnIn * length);
    const Matrix kept = chains.middleRows(dropped, length - dropped);
    result.original[i] = potentialScaleReduction(kept);
    result.modern[i++] = convergenceOf(kept).rhat;
  }
  return result;
}

ThinningResult thinChain(const ThinningRequest& request) {
  requireWithin<"numberOfSteps">(request.steps, fewestDrawsToDiagnose, 100'000);
  requireWithin<"thinning">(request.thin, 1, std::floor(real(request.steps) / fewestDrawsToDiagnose));
  requireWithin<"numberOfLags">(request.lags, 1, 1000);
  const VariancePosterior posterior(request.cells);
  const Array draws =
      VarianceChain(posterior, request.start, request.stepSize, Rng(request.seed, Purpose::chain)).draw(request.steps);
  return {
      .draws = draws, .whole = worthOf(draws, 1, request.lags), .thinned = worthOf(draws, request.thin, request.lags)};
}

SamplerRace samplerRace(const SamplerRaceRequest& request) {
  requireWithin<"budget">(request.budget, fewestDrawsToDiagnose, 100'000);
  const auto posterior = posteriorOf({.model = request.model}, request.cells);
  const Modes modes = findModes(*posterior);
  const auto entryOf = [&](const KernelRecipe& kernel) {
    return spend(request.budget, kernel, *posterior, modes, request.seed);
  };
  return {.metropolis = entryOf(metropolisKernel()), .nuts = entryOf(nutsKernel())};
}

}  // namespace ideal
