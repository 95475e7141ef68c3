#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "inference/chains.hpp"
#include "inference/importance/evidence.hpp"
#include "inference/importance/independence.hpp"
#include "inference/kernels/metropolis.hpp"
#include "inference/kernels/nuts.hpp"
#include "inference/kernels/tuned_sampler.hpp"
#include "inference/run.hpp"
#include "inference/stopwatch.hpp"

namespace ideal {
namespace {

constexpr double wantedEffectiveDraws = 4000;
constexpr double firstDefaultDraws = 10'000;
constexpr double mostDefaultDraws = 400'000;
constexpr double mostDefaultEvaluations = 3'000'000;
/// Effective draws for each draw, below which the independence sampler has stalled.
constexpr double leastEfficiency = wantedEffectiveDraws / mostDefaultDraws;
/// Its steps are so cheap that it then tries again with this many to a draw, before it gives way to NUTS.
constexpr Index patientStride = 8;
constexpr int mostProposals = 4;
/// A density that has defeated the independence sampler, or made NUTS diverge, gets shorter steps.
constexpr double carefulAcceptance = 0.97;

double leastEss(const Approximation& found) {
  double least = infinity;
  for (const Marginal& marginal : found.marginals) {
    if (marginal.convergence) least = std::min(least, marginal.convergence->leastEss());
  }
  return least;
}

class SamplerRun final : public Run {
 public:
  SamplerRun(const Posterior& posterior, const std::string& method, const RunSettings& settings)
      : posterior_(posterior),
        settings_(settings),
        modes_(findModes(posterior)),
        chains_(posterior, settings.chains.chains) {
    if (method == "metropolis") {
      begin<TunedSampler<Metropolis>>();
    } else if (method == "nuts" || posterior.dimension() > ImportanceSampler::mostDimensions) {
      begin<TunedSampler<Nuts>>();
    } else {
      begin<IndependenceSampler>();
    }
  }

  bool advance() override {
    if (stage_ == Stage::warmingUp) {
      if (!sampler_->warmUp()) return false;
      stage_ = Stage::sampling;
      if (!sampler_->suitable()) replaceProposal();
    } else if (stage_ == Stage::sampling) {
      if (chains_.extend(*sampler_) || overBudget()) {
        review();
      } else if (!careful_ && plainlyDiverging()) {
        handOver();
      }
    } else {
      return !evidence_ || evidence_->advance();
    }
    return false;
  }

  double progress() const override { return final_ ? 1 : real(chains_.length()) / real(chains_.aim()); }
  double secondsDiagnosing() const override { return diagnosing_.seconds(); }

  std::optional<Approximation> approximation() override {
    if (!final_ && chains_.length() < fewestDrawsToDiagnose) return std::nullopt;
    Approximation found = final_ ? *final_ : chains_.approximation(*sampler_);
    found.logEvidence = evidence_ ? evidence_->logEvidence() : sampler_->logEvidence();
    return found;
  }

 private:
  enum class Stage : std::uint8_t { warmingUp, sampling, weighingEvidence };

  template <class Chosen, class... Extra>
  void begin(Extra... extra) {
    sampler_ = std::make_unique<Chosen>(posterior_, modes_, settings_.chains, extra...);
    chains_ = Chains(posterior_, settings_.chains.chains);
    chains_.aimFor(settings_.draws.value_or(perChain(firstDefaultDraws)));
    stage_ = Stage::warmingUp;
  }

  /// Fitting a proposal can lose a thin peak by chance, and NUTS would lose it too, so it gets a few more tries.
  void replaceProposal() {
    if (++proposals_ > mostProposals) {
      handOver();
    } else {
      settings_.chains.seed = Rng(settings_.chains.seed, Purpose::repeat).seed();
      begin<IndependenceSampler>(static_cast<Index>(sampler_->evaluationsPerDraw()));
    }
  }

  void handOver() {
    begin<TunedSampler<Nuts>>(carefulAcceptance);
    careful_ = true;
  }

  /// Even, so that a chain splits into halves with no draw over.
  Index perChain(double draws) const {
    return std::max<Index>(100, 2 * static_cast<Index>(std::ceil(draws / real(2 * settings_.chains.chains))));
  }

  /// A posterior that needs the longest paths would otherwise take minutes to be found unconverged.
  bool overBudget() const {
    return !settings_.draws && real(chains_.total()) * sampler_->evaluationsPerDraw() > mostDefaultEvaluations;
  }

  /// Past what a few unlucky steps could explain, so that the rest of the run needn't be waited for.
  bool plainlyDiverging() const {
    constexpr Index unlucky = 10;
    return tooManyDivergences(sampler_->divergences() - unlucky, chains_.total());
  }

  /// The chains are full: draw more, start again with NUTS, or finish.
  void review() {
    Approximation found = diagnosing_.time([&] { return chains_.approximation(*sampler_); });
    const double effective = leastEss(found);
    const double total = real(chains_.total());
    const bool wantsMore = effective < wantedEffectiveDraws || !found.converged;
    const double affordable = std::min(mostDefaultDraws, mostDefaultEvaluations / sampler_->evaluationsPerDraw());
    const bool diverged = tooManyDivergences(found.divergences, chains_.total());
    const bool stalled = sampler_->name() == "independence" && wantsMore && effective < leastEfficiency * total;
    // More draws are no cure for divergences, and a hopeless chain should say so early.
    const bool hopeless = total >= mostDefaultDraws / 10 && effective <= 100;
    const bool moreWouldHelp = 1.2 * total < affordable && !diverged && !hopeless;
    if (!settings_.draws && wantsMore && moreWouldHelp) {
      const double growth = std::clamp(1.25 * wantedEffectiveDraws / effective, 1.5, 4.0);
      chains_.aimFor(perChain(std::min(growth * total, affordable)));
    } else if (stalled && sampler_->evaluationsPerDraw() < patientStride) {
      begin<IndependenceSampler>(patientStride);
    } else if (!careful_ && (diverged || (stalled && !found.converged))) {
      handOver();
    } else {
      final_ = std::move(found);
      // Ten million draws don't fit in the module's memory three times over.
      chains_ = Chains(posterior_, settings_.chains.chains);
      if (!sampler_->logEvidence()) evidence_.emplace(posterior_, modes_, settings_.chains.seed);
      stage_ = Stage::weighingEvidence;
    }
  }

  const Posterior& posterior_;
  RunSettings settings_;
  Modes modes_;
  Chains chains_;
  std::unique_ptr<Sampler> sampler_;
  bool careful_ = false;
  int proposals_ = 1;
  Stage stage_ = Stage::warmingUp;
  std::optional<Approximation> final_;
  std::optional<Evidence> evidence_;
  Stopwatch diagnosing_;
};

}  // namespace

std::unique_ptr<Run> samplerRun(const Posterior& posterior, const std::string& method, const RunSettings& settings) {
  return std::make_unique<SamplerRun>(posterior, method, settings);
}

}  // namespace ideal
