// What people quote from a psychometric function, each with a true posterior interval.
#pragma once

#include <optional>
#include <vector>

#include "diagnostics/estimate.hpp"
#include "diagnostics/quantity.hpp"
#include "models/spec.hpp"

namespace ideal {

/// Worked out draw by draw. A draw whose curve never reaches a height that is needed counts as infinite.
struct Derived {
  double median;
  Interval eti;
  Status status;
  std::optional<double> limit;
};

struct LevelAt {
  double performance;
  /// Nothing where the curve may never reach that performance.
  std::optional<Quantity> level;
  /// Whether the interval leaves the levels that were tested.
  bool extrapolated;
  Status status;
  std::optional<double> limit;
};

struct CurveReport {
  Sigmoid sigmoid;
  Axis axis;
  Direction direction;
  Interval testedRange;
  /// The performance at the threshold, midway from floor to ceiling.
  Quantity atThreshold;
  /// The change in performance for one unit of the level, at the threshold.
  Derived slope;
  /// For yes/no: the level at 50% yes, and half the distance from 25% to 75%.
  std::optional<Derived> pse{};
  std::optional<Derived> jnd{};
  /// For a rising Gumbel on a logarithmic axis, which is 1 − exp(−(x/α)^β).
  std::optional<Derived> weibullAlpha{};
  std::optional<Derived> weibullBeta{};
  std::vector<LevelAt> levelAt{};
};

}  // namespace ideal
