#pragma once

#include <optional>

#include "analysis/design/simulation.hpp"
#include "math/defaulted.hpp"

namespace ideal {

struct SimulatedLikelihoodRequest {
  Cells cells;
  /// The grid's first and last variance.
  Interval range;
  Defaulted<int> points = 40;
  /// Simulated at each variance, shared evenly among the levels.
  Defaulted<int> trials = 1'000'000;
  Defaulted<Seed> seed = 1;
};

/// Posterior densities over the variances done so far, if any, on one scale: the closed form's integrates to 1.
struct SimulatedLikelihoodResult {
  Curve simulated;
  Curve exact;
  /// The grid's best variance by each route.
  double simulatedMode;
  double exactMode;
  double trialsSimulated;
  /// The proportions correct that were counted at `simulatedMode`, and those in the data.
  Curve counted;
  Observed observed;
  /// The largest gap between the two densities, as a share of the closed form's peak.
  double largestGap;
};

/// Vincent's (2015) route to Model 3's variance: at each value on a grid, the observer's chance of a correct answer
/// is counted from simulated trials, with no formula. The closed form is given beside it.
class SimulatedLikelihood {
 public:
  explicit SimulatedLikelihood(SimulatedLikelihoodRequest request);

  bool advance();
  double progress() const { return real(point_) / request_.points; }
  std::optional<SimulatedLikelihoodResult> result() const;

 private:
  int trialsPerLevel() const { return request_.trials / static_cast<int>(levels_.size()); }

  SimulatedLikelihoodRequest request_;
  Cells levels_;
  Array variances_;
  Array exactLogLikelihoods_;
  Array simulatedLogLikelihoods_;
  Array bestChances_;
  Rng seeds_;
  Index point_ = 0;
  std::optional<Simulation> simulation_;
};

}  // namespace ideal
