// How well a model predicts each trial when fitted to all the others (Vehtari, Gelman and Gabry 2017).
#pragma once

#include <memory>
#include <optional>

#include "inference/run.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// Trials with the same stimulus and outcome share a prediction, so each such *kind* of trial has one entry.
struct HeldOut {
  Array logPredictions;
  Array trials;
  /// Trials too surprising for importance weights, for which the model was fitted again.
  double refitted = 0;
  /// Trials as surprising for which that wasn't possible. Their predictions are probably too good.
  double doubtful = 0;

  double score() const { return (trials * logPredictions).sum(); }
};

/// Of the difference between two models' scores, over the trials that might have been collected. It tends to be too
/// small where the models predict alike or the trials are few.
double standardErrorBetween(const HeldOut& one, const HeldOut& other);

/// Dividing a posterior's draws by one trial's likelihood takes that trial out, with no new fit. That fails for a
/// surprising trial, since the posterior without it lies where there are no draws. The model is then fitted again,
/// and the prediction is the ratio of the evidence with the trial to the evidence without it. Where blocks
/// have chances of their own, a trial's likelihood is the one given the rest of its block.
class LeaveOneOut {
 public:
  /// `found` approximates the posterior, which must outlive this. `cells` are its data, divided alike for all models.
  LeaveOneOut(const Posterior& posterior, const Approximation& found, Cells cells, ChainSettings settings);

  /// One slice of the work. Returns true once it is over.
  bool advance();
  double progress() const { return real(next_) / real(kinds_.size()); }
  const HeldOut& heldOut() const { return heldOut_; }

 private:
  struct Kind {
    std::size_t cell;
    bool correct;
  };

  Array logWeightsWithout(Kind kind) const;
  void reweigh();
  void startRefit();
  void finishRefit();

  const Posterior* posterior_;
  Cells cells_;
  Matrix draws_;
  std::optional<double> logEvidence_;
  ChainSettings settings_;
  std::vector<Kind> kinds_;
  HeldOut heldOut_;
  Index next_ = 0;
  int refits_ = 0;
  std::unique_ptr<Posterior> without_;
  std::unique_ptr<Run> refit_;
};

}  // namespace ideal
