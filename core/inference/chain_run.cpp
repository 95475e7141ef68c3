#include "inference/chain_run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/importance/independence.hpp"
#include "inference/kernels/kernel_sampler.hpp"

namespace ideal {
namespace {

/// A stray divergence in a long run marks a corner with too little mass to move any summary.
bool tooManyDivergences(const Draws& draws, int excused = 0) {
  return draws.tally().divergences - excused > 1e-3 * real(draws.total());
}

/// Past what a few unlucky steps could explain, so that more draws would not mend it.
bool plainlyDiverging(const Draws& draws) { return tooManyDivergences(draws, 10); }

double leastEss(const Approximation& found) {
  double least = infinity;
  for (const Marginal& marginal : found.marginals) {
    if (marginal.convergence) least = std::min(least, marginal.convergence->leastEss());
  }
  return least;
}

std::string nameOf(const Attempt& attempt) {
  const auto named = [](const auto& method) -> std::string {
    if constexpr (requires { method.name; }) return method.name;
    return "independence";
  };
  return std::visit(named, attempt.method);
}

}  // namespace

ChainRun::ChainRun(const Density* density, Readout readout, RunPlan plan)
    : density_(density),
      readout_(std::move(readout)),
      plan_(std::move(plan)),
      modes_(plan_.start || density == nullptr ? Modes{} : stopwatch_.time([&] { return findModes(*density); })),
      order_{.attempt = 0, .seed = plan_.chains.seed, .lengths = {}, .workers = 1, .worker = 0},
      draws_(plan_.chains.chains, readout_.columns) {}

Index ChainRun::warmUpSteps() const {
  const auto stepsOf = [](const auto& method) -> Index {
    if constexpr (requires { method.warmUpSteps; }) return method.warmUpSteps;
    return 1;
  };
  return std::visit(stepsOf, attempt().method);
}

void ChainRun::startSampler() {
  const ChainSettings settings{.chains = plan_.chains.chains, .seed = order_.seed};
  if (const auto* independence = std::get_if<IndependenceMethod>(&attempt().method)) {
    sampler_ = std::make_unique<IndependenceSampler>(*density_, modes_, settings, independence->stride);
  } else if (const auto* kernel = std::get_if<KernelRecipe>(&attempt().method)) {
    const auto starts = plan_.start ? std::vector{*plan_.start} : startsAt(modes_);
    sampler_ = std::make_unique<KernelSampler>(*density_, starts, settings, *kernel);
  } else {
    sampler_ = std::get<SamplerRecipe>(attempt().method).make(settings);
  }
  prepared_ = false;
  cursors_.assign(static_cast<std::size_t>(settings.chains), {.warmUpLeft = warmUpSteps()});
}

void ChainRun::startAttempt() {
  startSampler();
  draws_ = Draws(plan_.chains.chains, readout_.columns);
  order_.lengths.clear();
  lengthenTo(plan_.draws.value_or(perChain(plan_.budget.firstDraws)));
}

bool ChainRun::recoverFrom(Failure failure) {
  const auto remedy = std::find_if(plan_.attempts.begin() + order_.attempt + 1, plan_.attempts.end(),
                                   [&](const Attempt& one) { return std::ranges::contains(one.remedies, failure); });
  if (remedy == plan_.attempts.end()) return false;
  order_.attempt = static_cast<int>(remedy - plan_.attempts.begin());
  if (remedy->newSeed) order_.seed = Rng(order_.seed, Purpose::repeat).seed();
  startAttempt();
  return true;
}

void ChainRun::lengthenTo(Index length) {
  order_.lengths.push_back(static_cast<int>(length));
  draws_.reserve(length);
}

/// Even, so that a chain splits into halves with no draw over.
Index ChainRun::perChain(double draws) const {
  return std::max<Index>(100, 2 * static_cast<Index>(std::ceil(draws / real(2 * plan_.chains.chains))));
}

bool ChainRun::advance() {
  if (finished_) return !evidence_ || stopwatch_.time([&] { return evidence_->advance(); });
  if (!prepared_) {
    prepared_ = stopwatch_.time([&] {
      if (!sampler_) startAttempt();
      return sampler_->prepare();
    });
    if (prepared_ && !sampler_->suitable()) recoverFrom(Failure::poorProposal);
    return false;
  }
  if (const auto chain = nextChain()) receive(advanceChain(*chain));
  countDraws();
  return false;
}

double ChainRun::progress() const {
  if (finished_) return 1;
  if (!prepared_) return 0;
  return real(warmUpSteps() - cursors_[0].warmUpLeft + draws_.length()) / real(warmUpSteps() + draws_.capacity());
}

std::optional<Index> ChainRun::leastAdvanced(const std::function<bool(Index, const Cursor&)>& eligible) const {
  std::optional<Index> least;
  Index fewest = 0;
  for (Index chain = 0; const Cursor& cursor : cursors_) {
    if ((!least || cursor.steps() < fewest) && cursor.length < order_.lengths.back() && eligible(chain, cursor)) {
      least = chain;
      fewest = cursor.steps();
    }
    ++chain;
  }
  return least;
}

/// Its own chains come first. It then takes up any whose helper is no further on, so a slow helper costs nothing.
std::optional<Index> ChainRun::nextChain() const {
  if (const auto own = leastAdvanced([&](Index chain, const Cursor&) { return owns(chain); })) return own;
  return leastAdvanced([&](Index chain, const Cursor& cursor) { return cursor.length == draws_.stored(chain); });
}

ChainSlice ChainRun::advanceChain(Index chain) {
  Cursor& cursor = cursors_[chain];
  ChainSlice slice{
      .attempt = order_.attempt, .chain = static_cast<int>(chain), .first = static_cast<int>(cursor.length)};
  Stopwatch stopwatch;
  if (cursor.warmUpLeft > 0) {
    cursor.warmUpLeft = stopwatch.time([&] { return sampler_->warmUp(chain); });
    cursor.seconds += stopwatch.seconds();
    return slice;
  }
  // Slices end at every length that was asked for, since the independence sampler's draws depend on their sizes.
  const Index end = *std::ranges::upper_bound(order_.lengths, cursor.length);
  const Index count = std::min(sampler_->drawsPerSlice(), end - cursor.length);
  const Matrix values = stopwatch.time([&] { return readout_.valuesAt(sampler_->draw(chain, count, slice.tally)); });
  slice.values = Eigen::Map<const Array>(values.data(), values.size());
  slice.seconds = std::exchange(cursor.seconds, 0) + stopwatch.seconds();
  cursor.length += count;
  return slice;
}

std::optional<ChainOrder> ChainRun::share(int workers) {
  order_.workers = std::clamp(workers, 1, static_cast<int>(plan_.chains.chains));
  return sampler_ && !finished_ ? std::optional(order_) : std::nullopt;
}

std::optional<ChainSlice> ChainRun::drawFor(const ChainOrder& order) {
  const bool isNew = !sampler_ || order.attempt != order_.attempt;
  order_ = order;
  if (isNew) startSampler();
  if (!prepared_) {
    prepared_ = sampler_->prepare();
    return ChainSlice{};
  }
  const auto own = leastAdvanced([&](Index chain, const Cursor&) { return owns(chain); });
  return own ? std::optional(advanceChain(*own)) : std::nullopt;
}

void ChainRun::receive(const ChainSlice& slice) {
  if (!finished_ && slice.attempt == order_.attempt && draws_.store(slice)) secondsOnChains_ += slice.seconds;
}

void ChainRun::countDraws() {
  while (draws_.countNext()) {
    const double evaluations = real(draws_.total()) * draws_.evaluationsPerDraw();
    if (draws_.length() == draws_.capacity() || (!plan_.draws && evaluations > plan_.budget.mostEvaluations)) {
      review();
      return;
    }
    if (plainlyDiverging(draws_) && recoverFrom(Failure::diverged)) return;
  }
}

Approximation ChainRun::diagnosed() const {
  const auto trusted = [](const Marginal& marginal) { return marginal.convergence && marginal.convergence->trusted(); };
  Approximation found{.method = nameOf(attempt()),
                      .draws = {},
                      .chains = plan_.chains.chains,
                      .marginals = draws_.marginals(readout_.monitored),
                      .logEvidence = draws_.tally().weights.logEvidence(),
                      .divergences = draws_.tally().divergences,
                      .maxDepthHits = draws_.tally().maxDepthHits};
  found.converged = !tooManyDivergences(draws_) && std::ranges::all_of(found.marginals, trusted);
  return found;
}

/// The chains are full, or the budget is spent: lengthen them, make another attempt, or finish.
void ChainRun::review() {
  if (tooManyDivergences(draws_) && recoverFrom(Failure::diverged)) return;
  const Budget& budget = plan_.budget;
  const double total = real(draws_.total());
  const double affordable = std::min(budget.mostDraws, budget.mostEvaluations / draws_.evaluationsPerDraw());
  const double cheap =
      std::min({budget.leastEvaluations / draws_.evaluationsPerDraw(), 10 * budget.firstDraws, affordable});
  if (!plan_.draws && cheap > 1.5 * total) {
    lengthenTo(perChain(cheap));
    return;
  }
  Approximation found = diagnosed();
  const double effective = leastEss(found);
  const bool wantsMore = effective < budget.effectiveDraws || !found.converged;
  // The fewer the effective draws, the sooner it is plain that the budget won't be enough.
  const double patience = budget.patientEvaluations * std::max(effective, 20.0) / 100;
  const bool triedLong =
      total >= std::max(40'000.0, budget.mostDraws / 10) || total * draws_.evaluationsPerDraw() > patience;
  const bool hopeless = plainlyDiverging(draws_) || (triedLong && effective <= 100);
  if (!plan_.draws && wantsMore && !hopeless && 1.2 * total < affordable) {
    const double growth = std::clamp(1.25 * budget.effectiveDraws / effective, 1.5, 4.0);
    lengthenTo(perChain(std::min(growth * total, affordable)));
    return;
  }
  const bool stalled = wantsMore && effective < 0.01 * total;
  if (stalled && recoverFrom(found.converged ? Failure::slow : Failure::stuck)) return;

  found.draws = draws_.release();
  if (!found.logEvidence && !modes_.empty() && density_->dimension() <= ImportanceSampler::mostDimensions)
    evidence_.emplace(*density_, modes_, order_.seed);
  found_ = std::move(found);
  finished_ = true;
}

const Approximation* ChainRun::approximation() {
  if (!finished_) {
    if (draws_.length() < fewestDrawsToDiagnose) return nullptr;
    found_ = diagnosed();
    found_->draws = draws_.copy();
  }
  if (found_ && evidence_) found_->logEvidence = evidence_->logEvidence();
  return found_ ? &*found_ : nullptr;
}

std::unique_ptr<Run> startChainRun(const Density& density, Readout readout, RunPlan plan) {
  return std::make_unique<ChainRun>(&density, std::move(readout), std::move(plan));
}

std::unique_ptr<Run> startChainRun(Readout readout, RunPlan plan) {
  return std::make_unique<ChainRun>(nullptr, std::move(readout), std::move(plan));
}

}  // namespace ideal
