// Several models of the same trials, ranked by their evidence and by leave-one-out prediction.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/checks/leave_one_out.hpp"
#include "math/defaulted.hpp"

namespace ideal {

struct ComparisonRequest {
  std::vector<ModelSpec> candidates;
  Cells cells;
  Defaulted<Seed> seed = 1;
};

/// How one model fared. Scores are natural logarithms, and `Behind` is the distance from the best model's.
struct Standing {
  std::string model;
  bool converged;
  /// The 95% credible interval of each free parameter.
  Named<Interval> intervals;
  /// Nothing where the fit couldn't give it reliably.
  std::optional<double> logEvidence;
  std::optional<double> evidenceBehind{};
  double score = 0;
  double scoreBehind = 0;
  /// Of `scoreBehind`, and two of them either side of it.
  double standardError = 0;
  Interval scoreBehindRange{};
  /// Behind by more than two standard errors, and by enough for the standard error to be trusted.
  bool clearlyBehind = false;
  /// As in `HeldOut`.
  double refitted = 0;
  double doubtful = 0;
};

struct Comparison {
  /// In the candidates' order.
  std::vector<Standing> standings;
  /// Places among the standings. Evidence picks none unless every model's is known.
  std::optional<int> bestByEvidence{};
  /// Nothing until every model is scored, and till then the standings' scores are blank.
  std::optional<int> bestByPrediction{};
};

/// Starts every fit before finishing any, and finishes all before scoring any. So there is soon a rough ranking by
/// evidence to show, and then the final one while the predictions are made.
class ModelComparison {
 public:
  explicit ModelComparison(ComparisonRequest request);

  bool advance();
  double progress() const;
  std::optional<Comparison> result() const;

 private:
  bool allBegun() const { return standings_.size() == posteriors_.size(); }
  bool allFitted() const { return scorings_.size() == posteriors_.size(); }
  bool allScored() const { return heldOut_.size() == posteriors_.size(); }
  void beginFits();
  void finishFit();
  Standing standingOf(std::size_t index, const Approximation& found) const;

  ComparisonRequest request_;
  ChainSettings settings_;
  std::vector<std::unique_ptr<Posterior>> posteriors_;
  std::vector<std::unique_ptr<Run>> fits_;
  /// One for each model whose fit has some draws.
  std::vector<Standing> standings_;
  /// One for each model that is fitted.
  std::vector<LeaveOneOut> scorings_;
  /// One for each model that is scored.
  std::vector<HeldOut> heldOut_;
};

}  // namespace ideal
