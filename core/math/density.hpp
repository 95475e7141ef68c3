#pragma once

#include <algorithm>
#include <vector>

#include "math/arrays.hpp"

namespace ideal {

/// A place where a density narrows without end: one coordinate stays within about exp(rate × another) of `tip`.
struct Funnel {
  Index across;
  Index along;
  double tip;
  double rate;
};

/// All that a method of inference knows of a model: an unnormalised log density over unbounded coordinates, scaled
/// so that the prior's mass lies within a few units of the origin. An impossible point gives −∞, never NaN.
class Density {
 public:
  virtual ~Density() = default;

  virtual Index dimension() const = 0;
  /// Roughly how many terms one evaluation sums.
  virtual Index cost() const = 0;

  virtual double logDensity(const Vector& point) const = 0;
  virtual double logDensity(const Vector& point, Vector& gradient) const = 0;
  /// One for each row. A density that can score several points at once overrides this.
  virtual Array logDensities(const Matrix& points) const {
    return Array::NullaryExpr(points.rows(), [&](Index row) { return logDensity(points.row(row)); });
  }

  /// Points where a peak may lie though the prior has little mass there.
  virtual Matrix landmarks() const { return Matrix::Zero(0, dimension()); }
  /// Those that may open near this point.
  virtual std::vector<Funnel> funnelsNear(const Vector& /*point*/) const { return {}; }

  /// How many evaluations take a fraction of a millisecond: the unit in which long work is sliced.
  Index evaluationsPerSlice() const { return std::clamp<Index>(16384 / std::max<Index>(cost(), 1), 8, 1024); }
};

}  // namespace ideal
