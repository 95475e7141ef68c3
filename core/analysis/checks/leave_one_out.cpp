#include "analysis/checks/leave_one_out.hpp"

#include <cmath>
#include <utility>

#include "analysis/fit/model_fit.hpp"
#include "inference/importance/weight_tally.hpp"

namespace ideal {
namespace {

constexpr Index mostDrawsToWeigh = 10'000;
/// The share of the draws that must stay effective. It is strict, because weights look more even than they are when
/// the largest were never drawn, and an ordinary trial keeps nearly all.
constexpr double leastEfficiency = 0.7;
constexpr int mostRefits = 40;

Cell lessOneTrial(Cell cell, bool correct) {
  cell.trials -= 1;
  cell.correct -= correct ? 1 : 0;
  return cell;
}

}  // namespace

double standardErrorBetween(const HeldOut& one, const HeldOut& other) {
  const double trials = one.trials.sum();
  if (trials < 2) return infinity;
  const Array differences = one.logPredictions - other.logPredictions;
  const double mean = (one.score() - other.score()) / trials;
  const double variance = (one.trials * (differences - mean).square()).sum() / (trials - 1);
  return std::sqrt(trials * variance);
}

LeaveOneOut::LeaveOneOut(const Posterior& posterior, const Approximation& found, Cells cells, ChainSettings settings)
    : posterior_(&posterior),
      cells_(std::move(cells)),
      draws_(thinned(found.draws, mostDrawsToWeigh)),
      logEvidence_(found.logEvidence),
      settings_(settings) {
  std::vector<double> trials;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    for (const bool correct : {true, false}) {
      const double count = correct ? cells_[i].correct : cells_[i].trials - cells_[i].correct;
      if (count == 0) continue;
      kinds_.push_back({.cell = i, .correct = correct});
      trials.push_back(count);
    }
  }
  heldOut_.trials = arrayOf(trials);
  heldOut_.logPredictions = Array::Zero(heldOut_.trials.size());
}

bool LeaveOneOut::advance() {
  if (!refit_) {
    reweigh();
  } else if (refit_->advance()) {
    finishRefit();
  }
  if (!refit_) ++next_;
  return next_ == std::ssize(kinds_);
}

Array LeaveOneOut::logWeightsWithout(Kind kind) const {
  const auto logLikelihoods = [&](const Cell& cell) { return posterior_->withData({cell})->logLikelihoods(draws_); };
  Cell cell = cells_[kind.cell];
  if (posterior_->overdispersionColumn())
    return logLikelihoods(lessOneTrial(cell, kind.correct)) - logLikelihoods(cell);
  cell.trials = 1;
  cell.correct = kind.correct ? 1 : 0;
  return -logLikelihoods(cell);
}

void LeaveOneOut::reweigh() {
  WeightTally weights;
  weights.add(logWeightsWithout(kinds_[next_]));
  heldOut_.logPredictions[next_] = -weights.logMean();

  if (weights.effectiveCount() >= leastEfficiency * weights.count) return;
  if (logEvidence_ && refits_ < mostRefits && heldOut_.trials.sum() > 1) {
    startRefit();
  } else {
    heldOut_.doubtful += heldOut_.trials[next_];
  }
}

void LeaveOneOut::startRefit() {
  const auto [cell, correct] = kinds_[next_];
  Cells others = cells_;
  others[cell] = lessOneTrial(others[cell], correct);
  // The priors stay those of the whole data, even if this was the only trial at the largest level.
  without_ = posterior_->withData(std::move(others));
  refit_ = startRun(*without_, "auto", settings_);
  ++refits_;
}

void LeaveOneOut::finishRefit() {
  const Approximation* found = refit_->approximation();
  if (found != nullptr && found->converged && found->logEvidence && logEvidence_) {
    heldOut_.logPredictions[next_] = *logEvidence_ - *found->logEvidence;
    heldOut_.refitted += heldOut_.trials[next_];
  } else {
    heldOut_.doubtful += heldOut_.trials[next_];
  }
  refit_.reset();
}

}  // namespace ideal
