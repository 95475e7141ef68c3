#pragma once

#include <boost/describe/enum.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/checks/fit_check.hpp"
#include "analysis/fit/bounds.hpp"
#include "analysis/fit/caveats.hpp"
#include "analysis/fit/curve_report.hpp"
#include "analysis/fit/observed.hpp"
#include "analysis/fit/prediction.hpp"
#include "analysis/fit/roc_report.hpp"
#include "analysis/fit/setup.hpp"
#include "diagnostics/estimate.hpp"
#include "diagnostics/smoothing.hpp"
#include "inference/run.hpp"
#include "inference/stopwatch.hpp"
#include "math/defaulted.hpp"
#include "models/model.hpp"

namespace ideal {

enum class Extra : std::uint8_t { densities, pairs, reruns, autocorrelation, draws, check, priorCurves };
BOOST_DESCRIBE_ENUM(Extra, densities, pairs, reruns, autocorrelation, draws, check, priorCurves)

struct PredictionRequest {
  std::vector<double> levels;
  /// By default, the median number of trials behind an observed point.
  std::optional<int> trials{};
};

struct FitRequest {
  std::string model;
  Cells cells;
  Defaulted<std::string> method = "auto";
  std::optional<int> draws{};
  Defaulted<int> chains = 4;
  Defaulted<Seed> seed = 1;
  Defaulted<Named<double>> fix{};
  Defaulted<Named<std::string>> priors{};
  /// As `setUp` takes it.
  std::optional<CurveRequest> curve{};
  /// Levels at which to report the chance of a correct answer.
  Defaulted<std::vector<double>> performanceAt{};
  std::optional<PredictionRequest> predict{};
  Defaulted<std::vector<Extra>> include{};
};

struct MarginalDensity {
  Curve curve;
  /// The stretch worth drawing.
  Interval extent;
};

struct PairDensity {
  std::string x;
  std::string y;
  DensityMap map;
};

struct PerformanceAt {
  double level;
  Quantity performance;
};

struct FitResult {
  DataSummary data;
  Named<Estimate> parameters{};
  Named<double> fixed{};
  std::optional<double> logEvidence;
  std::string method;
  int chains;
  int drawsPerChain;
  int divergences;
  bool converged;
  double seconds;
  std::vector<Caveat> caveats;
  std::vector<PerformanceAt> performanceAt{};
  std::optional<CurveReport> curve{};
  std::optional<RocReport> roc{};
  std::optional<FitCheck> check{};
  /// At the predicted levels.
  std::optional<std::vector<Array>> priorCurves{};
  std::optional<Observed> observed{};
  std::optional<Prediction> prediction{};
  std::optional<Named<MarginalDensity>> densities{};
  std::optional<std::vector<PairDensity>> pairs{};
  std::optional<std::vector<Rerun>> reruns{};
  std::optional<Named<Array>> autocorrelation{};
  /// One chain after another.
  std::optional<Named<Array>> draws{};
};

/// A whole fit, from counts to summaries, done a slice at a time.
class Fit {
 public:
  explicit Fit(FitRequest request);

  /// Returns true once the work is over.
  bool advance();
  double progress() const { return run_->progress(); }
  /// As it stands; nothing while there is too little to show.
  std::optional<FitResult> result();

 private:
  void addExtras(FitResult& result, const Approximation& found) const;

  FitRequest request_;
  Setup setup_;
  const Posterior* posterior_;
  Stopwatch stopwatch_;
  std::unique_ptr<Run> run_;
  bool finished_ = false;
};

}  // namespace ideal
