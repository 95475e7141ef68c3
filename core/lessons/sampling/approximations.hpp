// Approximations to Model 1's posterior, beside the posterior itself. Each `reach` is a variance that nearly all of
// the posterior lies below.
#pragma once

#include "math/arrays.hpp"
#include "math/random.hpp"
#include "models/cells.hpp"

namespace ideal {

struct VarianceDensity {
  Curve curve;
  double mean;
};

struct GridVersusChainRequest {
  Cells cells;
  double reach;
  /// Evaluations of the posterior, for each method.
  int budget;
  /// The grid runs from 0 to here.
  double gridEnd;
  double start;
  double stepSize;
  Seed seed;
};

struct GridVersusChain {
  VarianceDensity exact;
  VarianceDensity grid;
  VarianceDensity chain;
};

/// Vincent (2015), Figure 3.
GridVersusChain gridVersusChain(const GridVersusChainRequest& request);

struct MetropolisWalkRequest {
  Cells cells;
  double reach;
  int steps;
  double start;
  double stepSize;
  Seed seed;
};

struct MetropolisMove {
  double from;
  double proposal;
  /// The posterior density at each.
  double fromHeight;
  double proposalHeight;
  double acceptance;
  bool accepted;
};

struct MetropolisWalk {
  Curve exact;
  /// The start, then where each step ended.
  Array path;
  /// Of the path before the last step, and after it.
  Curve histogramBefore;
  Curve histogram;
  MetropolisMove last;
  double acceptedShare;
};

MetropolisWalk metropolisWalk(const MetropolisWalkRequest& request);

struct PriorRangeRequest {
  Cells cells;
  /// The variances to draw, from one below which the posterior has nothing.
  Interval range;
  /// Of the uniform prior.
  double end;
};

/// The curves are for a logarithmic axis, on which area is probability. Each peaks at 1.
struct PriorRangeResult {
  Curve likelihood;
  Curve posterior;
  double mode;
  double median;
  Interval eti;
  /// From the 5th percentile to the 95th.
  Interval middle90;
};

PriorRangeResult priorRange(const PriorRangeRequest& request);

}  // namespace ideal
