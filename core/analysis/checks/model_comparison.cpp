#include "analysis/checks/model_comparison.hpp"

#include <algorithm>
#include <utility>

#include "analysis/fit/model_fit.hpp"
#include "math/require.hpp"
#include "models/model.hpp"

namespace ideal {
namespace {

/// Below this the models predict so alike that the standard error says little (Sivula, Magnusson, Matamoros and
/// Vehtari, "Uncertainty in Bayesian leave-one-out cross-validation based model comparison").
constexpr double smallestClearGap = 4;

void rankByEvidence(Comparison& comparison) {
  auto& standings = comparison.standings;
  if (std::ranges::any_of(standings, [](const Standing& one) { return !one.logEvidence; })) return;
  const auto logEvidence = [](const Standing& one) { return one.logEvidence.value_or(-infinity); };
  const auto best = std::ranges::max_element(standings, {}, logEvidence);
  comparison.bestByEvidence = static_cast<int>(best - standings.begin());
  for (Standing& standing : standings) standing.evidenceBehind = logEvidence(*best) - logEvidence(standing);
}

void rankByPrediction(Comparison& comparison, const std::vector<HeldOut>& heldOut) {
  const auto best = std::ranges::max_element(heldOut, {}, &HeldOut::score);
  comparison.bestByPrediction = static_cast<int>(best - heldOut.begin());
  for (std::size_t i = 0; Standing& standing : comparison.standings) {
    const HeldOut& own = heldOut[i++];
    const double behind = best->score() - own.score();
    const double error = standardErrorBetween(*best, own);
    standing.score = own.score();
    standing.scoreBehind = behind;
    standing.standardError = error;
    standing.scoreBehindRange = {behind - 2 * error, behind + 2 * error};
    standing.clearlyBehind = behind > std::max(2 * error, smallestClearGap);
    standing.refitted = own.refitted;
    standing.doubtful = own.doubtful;
  }
}

}  // namespace

ModelComparison::ModelComparison(ComparisonRequest request)
    : request_(std::move(request)), settings_{.seed = request_.seed} {
  requireWithin<"numberOfModels">(real(request_.candidates.size()), 1, 20);
  for (const ModelSpec& spec : request_.candidates) {
    const Model& model = modelNamed(spec.model, [](const Model& one) { return !one.rivals.empty(); });
    posteriors_.push_back(model.joinedTo(spec, request_.cells));
    require<"nothingToCompare">(posteriors_.back()->dimension() > 0, spec.model);
  }
  // Scores are compared trial by trial, so blocks stay apart for every model if they do for any.
  if (std::ranges::none_of(posteriors_, [](const auto& one) { return one->overdispersionColumn().has_value(); }))
    request_.cells = pooled(std::move(request_.cells));
}

bool ModelComparison::advance() {
  if (allFitted()) {
    LeaveOneOut& scoring = scorings_[heldOut_.size()];
    if (scoring.advance()) heldOut_.push_back(scoring.heldOut());
  } else if (!allBegun()) {
    beginFits();
  } else if (fits_[scorings_.size()]->advance()) {
    finishFit();
  }
  return allScored();
}

void ModelComparison::beginFits() {
  const std::size_t index = standings_.size();
  if (fits_.size() == index) {
    fits_.push_back(startRun(*posteriors_[index], "auto", settings_));
  } else if (const auto* found = fits_[index]->approximation()) {
    standings_.push_back(standingOf(index, *found));
  } else {
    fits_[index]->advance();
  }
}

void ModelComparison::finishFit() {
  const std::size_t index = scorings_.size();
  const Approximation* found = fits_[index]->approximation();
  if (found == nullptr) refuse<"modelNotFitted">(request_.candidates[index].model);
  scorings_.emplace_back(*posteriors_[index], *found, request_.cells, settings_);
  standings_[index] = standingOf(index, *found);
  fits_[index].reset();
}

Standing ModelComparison::standingOf(std::size_t index, const Approximation& found) const {
  const Posterior& posterior = *posteriors_[index];
  Named<Interval> intervals;
  for (std::size_t i = 0; const auto& free : posterior.free())
    intervals.emplace_back(posterior.parameter(free).name, found.marginals[i++].eti);
  return {.model = request_.candidates[index].model,
          .converged = found.converged,
          .intervals = std::move(intervals),
          .logEvidence = found.logEvidence};
}

double ModelComparison::progress() const {
  const double ofThisModel = allFitted() && !allScored() ? scorings_[heldOut_.size()].progress() : 0;
  return (real(scorings_.size() + heldOut_.size()) + ofThisModel) / real(2 * posteriors_.size());
}

std::optional<Comparison> ModelComparison::result() const {
  if (!allBegun()) return std::nullopt;
  Comparison comparison{.standings = standings_};
  rankByEvidence(comparison);
  if (!allFitted() && !comparison.bestByEvidence) return std::nullopt;
  if (allScored()) rankByPrediction(comparison, heldOut_);
  return comparison;
}

}  // namespace ideal
