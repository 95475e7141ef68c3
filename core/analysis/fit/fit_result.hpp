#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/fit/prediction.hpp"
#include "analysis/groups/joint_report.hpp"
#include "diagnostics/estimate.hpp"
#include "diagnostics/smoothing.hpp"
#include "models/cells.hpp"
#include "models/findings.hpp"

namespace ideal {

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

/// What every fit gives: of one group, of several together, of a person in the lab, or of a class.
struct FitResult {
  DataSummary data{};
  Named<Estimate> parameters{};
  Named<double> fixed{};
  std::optional<double> logEvidence;
  std::string method;
  int chains;
  int drawsPerChain;
  int divergences;
  /// Draws whose trajectory NUTS cut short at its greatest depth.
  int maxDepthHits;
  bool converged;
  double seconds;
  std::vector<Caveat> caveats{};
  std::vector<PerformanceAt> performanceAt{};
  std::optional<CurveReport> curve{};
  std::optional<RocReport> roc{};
  std::optional<PersonReport> run{};
  std::optional<JointReport> joint{};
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

}  // namespace ideal
