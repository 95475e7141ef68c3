// What `ideal-observer run` asks of the core, and what it gets.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnostics/estimate.hpp"
#include "language/data/data_set.hpp"
#include "language/graph/expanded_model.hpp"
#include "math/defaulted.hpp"

namespace ideal::language {

struct SamplingRequest {
  /// The model's text.
  std::string model;
  Defaulted<DataSet> data{};
  Defaulted<DataSet> inits{};
  /// Variables, or slices such as `b[1,2:5]`. By default, the random unknowns that aren't in large arrays.
  Defaulted<std::vector<std::string>> monitor{};
  /// Observed variables, or slices of them, to draw anew. `y[3]` is reported as `y.predicted[3]`.
  Defaulted<std::vector<std::string>> predict{};
  /// Leaves out the likelihood, so that the draws and predictions are the prior's.
  Defaulted<bool> priorOnly = false;
  /// auto, nuts or gibbs.
  Defaulted<std::string> method = "auto";
  /// For each chain.
  std::optional<int> draws{};
  Defaulted<int> chains = 4;
  Defaulted<Seed> seed = 1;
  /// These ask for the result's fields of the same names.
  Defaulted<bool> loo = false;
  Defaulted<bool> logLikelihood = false;
  /// Asks for the result's `draws`.
  Defaulted<bool> keepDraws = false;
};

struct VariableSummary {
  double mean;
  double sd;
  double median;
  Interval eti;
  Interval hdi;
  double rhat;
  double essBulk;
  double essTail;
  double mcse;
  Status status;
};

/// How well the model predicts each observed node when fitted to the others (Vehtari, Gelman and Gabry 2017).
struct LeaveOneOutScore {
  /// The sum of the log predictions, its standard error, and the effective number of parameters.
  double elpd;
  double se;
  double effectiveParameters;
  /// One entry for each observed node.
  std::vector<std::string> nodes;
  Array pointwise;
  /// Above 0.7, that node's prediction is not to be trusted.
  Array paretoK;
};

struct SamplingResult {
  Named<VariableSummary> variables;
  bool converged;
  std::vector<Remark> warnings;
  /// What was done, a sentence to each.
  std::vector<Message> plan;
  int chains;
  int drawsPerChain;
  int divergences;
  int maxDepthHits;
  double compileSeconds;
  double seconds;
  std::optional<LeaveOneOutScore> loo{};
  /// Both have one chain after another. The second has an entry for each observed node.
  std::optional<Named<Array>> draws{};
  std::optional<Named<Array>> logLikelihood{};
};

struct ForwardRequest {
  std::string model;
  Defaulted<DataSet> data{};
  /// The variables to simulate. By default, the outcomes.
  Defaulted<std::vector<std::string>> monitor{};
  Defaulted<Seed> seed = 1;
};

struct ForwardResult {
  /// The variables that were asked for.
  DataSet simulated;
  /// Every other random variable, as it was given or drawn.
  DataSet truth;
  std::vector<Remark> warnings;
};

}  // namespace ideal::language
