#include "language/sampling/part_sampler.hpp"

#include <algorithm>

#include "diagnostics/summary.hpp"
#include "language/sampling/centring.hpp"

namespace ideal::language {
namespace {

constexpr Index streamsPerPart = 256;
/// An evaluation of this many additions is dear enough to try Laplace's approximation before anything else.
constexpr double dearEvaluation = 20'000;
/// One of this many is cheap enough to send out more scouts than there are chains.
constexpr double cheapEvaluation = 1000;
constexpr Index mostForLaplace = 40;

}  // namespace

PartSampler::PartSampler(Graph& graph, const Part& part, const Scheme& scheme, ChainSettings settings, Index index)
    : graph_(graph), program_(graph, part), scheme_(scheme), settings_(settings), stream_(index * streamsPerPart) {}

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
  const bool small = allowsIndependence(ImportanceSampler::mostDimensions);
  const Index usual = std::max<Index>(settings_.chains, small ? 4 : 1);
  for (Index chain = 0; chain < usual + (small && program_.cost() < cheapEvaluation ? 4 : 0); ++chain) {
    Vector state =
        finder.find(program_, {.seed = settings_.seed, .stream = stream_, .chain = chain, .fromPrior = chain >= usual});
    program_.load(state);
    const bool possible = program_.logDensity() > -infinity;
    if (!possible && chain == 0) throw NoStart();
    starts_.push_back(possible ? std::move(state) : Vector(starts_[0]));
  }
  stage_ = Stage::scouting;
  if (allowsIndependence(mostForLaplace) && program_.cost() > dearEvaluation &&
      std::ranges::none_of(part().unknowns, &SampledUnknown::jumps)) {
    independent_ = std::make_unique<IndependentDraws>(graph_, program_, starts_, streamOf(streamsPerPart - 1).seed());
    stage_ = Stage::fitting;
  }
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
  if (chains_.size() < starts_.size() || chain.stepsTaken() < PartChain::scoutingSteps) return;

  workPerDraw_ = program_.work() / real(PartChain::scoutingSteps * std::ssize(chains_));
  const std::vector<bool> strays = strayChains();
  stage_ = Stage::ready;
  if (allowsIndependence(ImportanceSampler::mostDimensions)) proposeFromVisits(strays);
  restartStrays(strays);
}

std::vector<bool> PartSampler::strayChains() {
  const std::vector<Array> heights = mapped(chains_, [&](const auto& chain) {
    return arrayOf(mapped(chain->recent(), [&](const Vector& state) {
      program_.load(state);
      return program_.logDensity();
    }));
  });
  const auto highest =
      static_cast<std::size_t>(argMax(arrayOf(mapped(heights, [](const Array& one) { return one.mean(); }))));
  const double margin = 15 + 4 * standardDeviation(heights[highest]);
  std::vector<bool> strays;
  for (std::size_t chain = 0; chain < chains_.size(); ++chain) {
    // A low place may still hold much of the mass, if it is wide.
    const double wider = std::max(0.0, chains_[chain]->logVolume() - chains_[highest]->logVolume());
    strays.push_back(heights[chain].maxCoeff() + wider < heights[highest].mean() - margin);
  }
  return strays;
}

void PartSampler::restartStrays(const std::vector<bool>& strays) {
  const std::vector<Vector> places = chains_[std::ranges::find(strays, false) - strays.begin()]->recent();
  chains_.resize(static_cast<std::size_t>(settings_.chains));
  for (Index chain = 0; chain < settings_.chains; ++chain) {
    if (!strays[chain]) continue;
    Rng rng(streamOf(chain).seed(), Purpose::repeat);
    const Vector& place = places[rng.seed() % places.size()];
    chains_[chain] = std::make_unique<PartChain>(program_, scheme_, place, rng);
    ++restarted_;
  }
}

void PartSampler::proposeFromVisits(const std::vector<bool>& strays) {
  std::vector<std::vector<Vector>> visits;
  for (std::size_t chain = 0; chain < chains_.size(); ++chain) {
    if (!strays[chain]) visits.push_back(chains_[chain]->recent());
  }
  const Vector settings = visits[0][0].tail(program_.inputs() - program_.unknowns());
  for (Vector& state : std::views::join(visits)) changeSettings(program_, settings, state);
  independent_ = std::make_unique<IndependentDraws>(graph_, program_, visits, streamOf(streamsPerPart - 1).seed());
  stage_ = Stage::fitting;
}

void PartSampler::finishFitting() {
  if (!independent_->suitable()) {
    independent_.reset();
    stage_ = chains_.empty() ? Stage::scouting : Stage::ready;
    return;
  }
  // Each takes its first proposal wherever it is, so its start doesn't matter.
  for (Index chain = 0; chain < settings_.chains; ++chain)
    independentChains_.emplace_back(independent_->chainAt(starts_[chain]), streamOf(streamsPerPart / 2 + chain));
  chains_.clear();
  restarted_ = 0;
  workPerDraw_ = real(independent_->stride()) * (program_.cost() + 100);
  stage_ = Stage::ready;
}

Index PartSampler::warmUp(Index chain) {
  if (independent_) {
    auto& [place, rng] = independentChains_[chain];
    const Index burnIn = program_.cost() > dearEvaluation ? 4 : 64;
    while (place.logWeight == -infinity) independent_->draw(place, burnIn, rng);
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
    states = independent_->draw(independentChains_[chain].first, count, independentChains_[chain].second);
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
