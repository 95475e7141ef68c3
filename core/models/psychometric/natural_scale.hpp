#pragma once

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

  double logDensity(const Vector& values) const override;
  double logDensity(const Vector& values, Vector& gradient) const override;
  Array logDensities(const Matrix& values) const override;

 private:
  /// Sets `point_` to these values' coordinates. Returns the map's Jacobian there, or 0 beyond the bounds.
  double locate(const Vector& values) const;

  const Posterior& posterior_;
  /// Kept, so that an evaluation allocates nothing.
  mutable Vector point_;
};

}  // namespace ideal
