#pragma once

#include <cmath>

#include "math/dual.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// A posterior over its free parameters' own values, for methods that are to be watched at work. Unlike the usual
/// coordinates these have bounds, beyond which the density is zero.
class NaturalScale final : public Density {
 public:
  /// The posterior must outlive this.
  explicit NaturalScale(const Posterior& posterior) : posterior_(posterior), point_(posterior.dimension()) {}

  Index dimension() const override { return posterior_.dimension(); }
  Index cost() const override { return posterior_.cost(); }

  double logDensity(const Vector& values) const override {
    const double jacobian = locate(values);
    return jacobian > 0 ? posterior_.logDensity(point_) - log(jacobian) : -infinity;
  }

  double logDensity(const Vector& values, Vector& gradient) const override {
    const double jacobian = locate(values);
    gradient.setZero(dimension());
    if (jacobian == 0) return -infinity;
    const double onCoordinates = posterior_.logDensity(point_, gradient);
    for (Index axis = 0; const auto& free : posterior_.free()) {
      const Dual<1> derivative = free.coordinate.map(Dual<1>::variable(point_[axis], 0)).derivative;
      gradient[axis] = (gradient[axis] - derivative.gradient[0] / derivative.value) / derivative.value;
      ++axis;
    }
    return onCoordinates - log(jacobian);
  }

 private:
  /// Sets `point_` to these values' coordinates. Returns the map's Jacobian there, or 0 beyond the bounds.
  double locate(const Vector& values) const {
    double jacobian = 1;
    for (Index axis = 0; const auto& free : posterior_.free()) {
      point_[axis] = free.coordinate.coordinateOf(values[axis]);
      if (!std::isfinite(point_[axis])) return 0;
      jacobian *= free.coordinate.map(point_[axis++]).derivative;
    }
    return jacobian;
  }

  const Posterior& posterior_;
  /// Kept, so that an evaluation allocates nothing.
  mutable Vector point_;
};

}  // namespace ideal
