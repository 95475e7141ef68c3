#include "language/sampling/part_sampler.hpp"

#include <algorithm>

#include "diagnostics/summary.hpp"
#include "language/sampling/centring.hpp"
#include "language/sampling/far_apart.hpp"
#include "language/sampling/repair.hpp"

namespace ideal::language {
namespace {

constexpr Index streamsPerPart = 256;
/// An evaluation of this many additions is dear enough to try Laplace's approximation before anything else.
constexpr double dearEvaluation = 20'000;
/// The cost of an evaluation, times the number of scouts, that a whole model can afford: about a fifth of a second.
constexpr double affordableScouting = 24'000;
constexpr Index mostForLaplace = 40;

}  // namespace

PartSampler::PartSampler(Graph& graph, const Part& part, const Scheme& scheme, ChainSettings settings, Index index,
                         Index parts)
    : graph_(graph),
      program_(graph, part),
      scheme_(scheme),
      settings_(settings),
      stream_(index * streamsPerPart),
      parts_(parts) {}

bool PartSampler::allowsIndependence(Index mostUnknowns) const {
  return scheme_.independence && program_.unknowns() <= mostUnknowns &&
         std::ranges::all_of(part().unknowns,
                             [](const SampledUnknown& unknown) { return unknown.coordinate.isSmooth(); });
}

bool PartSampler::prepare(StartFinder& finder) {
  if (stage_ == Stage::starting)
    start(finder);
  else if (stage_ == Stage::scouting)
    scout();
  else if (stage_ == Stage::fitting && independent_->fit())
    finishFitting();
  return stage_ == Stage::ready;
}

void PartSampler::start(StartFinder& finder) {
  // Four scouts would all miss one of two equal modes one time in eight.
  const bool small = allowsIndependence(ImportanceSampler::mostDimensions);
  const Index usual = std::max<Index>(settings_.chains, small ? 4 : 1);
  const double affordable = std::min(16.0, affordableScouting / real(parts_) / program_.cost() / (small ? 1 : 2));
  for (Index chain = 0; chain < std::max(usual, static_cast<Index>(affordable)); ++chain) {
    const bool fromPrior = chain >= usual && chain % 4 >= 2;
    Vector state =
        finder.find(program_, {.seed = settings_.seed, .stream = stream_, .chain = chain, .fromPrior = fromPrior});
    program_.load(state);
    const bool possible = program_.logDensity() > -infinity;
    if (!possible && chain == 0) throw NoStart();
    starts_.push_back(possible ? std::move(state) : Vector(starts_[0]));
  }
  if (scheme_.gradients && program_.cost() < dearEvaluation / 4) visitBranches();
  stage_ = Stage::scouting;
  if (allowsIndependence(mostForLaplace) && program_.cost() > dearEvaluation &&
      std::ranges::none_of(part().unknowns, &SampledUnknown::jumps)) {
    independent_ = std::make_unique<IndependentDraws>(graph_, program_, starts_, streamOf(streamsPerPart - 1).seed());
    stage_ = Stage::fitting;
  }
}

void PartSampler::visitBranches() {
  for (const Part& branch : part().branches()) {
    PartProgram program(graph_, branch);
    Rng rng = streamOf(streamsPerPart - 2 - std::ssize(branchVisits_));
    const Vector start = repaired(program, starts_[0], rng);
    if (program.logDensity() == -infinity) continue;
    PartChain chain(program, scheme_, start, rng);
    while (chain.stepsTaken() < PartChain::scoutingSteps) chain.warmUp();
    branchVisits_.push_back(chain.recent());
  }
  for (std::size_t chain = 0; chain < std::min(starts_.size(), branchVisits_.size()); ++chain)
    starts_[chain] = branchVisits_[chain].back();
}

void PartSampler::scout() {
  if (chains_.size() < starts_.size() && (chains_.empty() || chains_.back()->stepsTaken() == PartChain::scoutingSteps))
    chains_.push_back(
        std::make_unique<PartChain>(program_, scheme_, starts_[chains_.size()], streamOf(std::ssize(chains_))));
  PartChain& chain = *chains_.back();
  for (const double end = program_.work() + workPerSlice; program_.work() < end;) {
    if (chain.stepsTaken() == PartChain::scoutingSteps) break;
    chain.warmUp();
  }
  if (chains_.size() == starts_.size() && chain.stepsTaken() == PartChain::scoutingSteps) poolScouts();
}

void PartSampler::poolScouts() {
  workPerDraw_ = program_.work() / real(PartChain::scoutingSteps * std::ssize(chains_));
  const std::vector<bool> strays = strayChains();
  std::vector<std::unique_ptr<PartChain>> scouts;
  for (std::size_t place = 0; place < chains_.size(); ++place) {
    if (!strays[place]) scouts.push_back(std::move(chains_[place]));
  }
  auto visits = mapped(scouts, [](const auto& scout) { return scout->recent(); });
  // One chain alone may have seen only the neck of a funnel.
  Rng rng = streamOf(streamsPerPart - 1);
  const Vector settings = settingsSuiting(program_, std::ranges::to<std::vector>(std::views::join(visits)), rng);
  for (Vector& state : std::views::join(visits)) changeSettings(program_, settings, state);

  chains_.clear();
  for (const std::size_t place : farApart(visits, static_cast<std::size_t>(settings_.chains)))
    chains_.emplace_back(std::move(scouts[place]))->resumeFrom(visits[place], settings);
  for (; std::ssize(chains_) < settings_.chains; ++restarted_) {
    std::vector<Vector> states = visits[rng.seed() % visits.size()];
    std::swap(states.back(), states[rng.seed() % states.size()]);
    chains_.push_back(std::make_unique<PartChain>(program_, scheme_, states.back(), Rng(rng.seed(), Purpose::repeat)));
    chains_.back()->resumeFrom(std::move(states), settings);
  }
  stage_ = Stage::ready;
  if (!allowsIndependence(ImportanceSampler::mostDimensions)) return;
  for (Vector& state : std::views::join(branchVisits_)) changeSettings(program_, settings, state);
  visits.append_range(branchVisits_);
  independent_ = std::make_unique<IndependentDraws>(graph_, program_, visits, rng.seed());
  stage_ = Stage::fitting;
}

// The mean log density plus the log volume is a rough measure of the logarithm of the mass around a chain.
std::vector<bool> PartSampler::strayChains() {
  const std::vector<Array> masses = mapped(chains_, [&](const auto& chain) {
    return arrayOf(mapped(chain->recent(), [&](const Vector& state) {
      program_.load(state);
      return program_.logDensity() + chain->logVolume();
    }));
  });
  const Array& largest = *std::ranges::max_element(masses, {}, [](const Array& one) { return one.mean(); });
  const double margin = 15 + 4 * standardDeviation(largest);
  return mapped(masses, [&](const Array& own) { return own.mean() < largest.mean() - margin; });
}

void PartSampler::finishFitting() {
  if (!independent_->suitable()) {
    independent_.reset();
    stage_ = chains_.empty() ? Stage::scouting : Stage::ready;
    return;
  }
  for (Index chain = 0; chain < settings_.chains; ++chain)
    independentChains_.push_back({streamOf(streamsPerPart / 2 + chain)});
  chains_.clear();
  restarted_ = 0;
  workPerDraw_ = real(independent_->stride()) * (program_.cost() + 100);
  stage_ = Stage::ready;
}

Index PartSampler::warmUp(Index chain) {
  if (independent_) {
    independent_->burnIn(independentChains_[chain]);
    return 0;
  }
  PartChain& own = *chains_[chain];
  for (const double end = program_.work() + workPerSlice;
       program_.work() < end && own.stepsTaken() < scheme_.warmUpSteps;)
    own.warmUp();
  return scheme_.warmUpSteps - own.stepsTaken();
}

Matrix PartSampler::draw(Index chain, Index count, DrawTally& tally) {
  const double before = program_.work();
  Matrix states(count, program_.inputs());
  if (independent_) {
    states = independent_->draw(independentChains_[chain], count);
  } else {
    for (auto row : states.rowwise()) {
      chains_[chain]->step(tally);
      row = chains_[chain]->state();
    }
  }
  tally.evaluations += program_.work() - before;
  return states;
}

}  // namespace ideal::language
