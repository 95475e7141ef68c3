#pragma once

#include "math/arrays.hpp"

namespace ideal {

/// A linear change of coordinates in which a density is close to a standard normal: a scale for each axis, and then a
/// stretch along each of a few directions. It is learnt from draws and their gradients together, which takes far fewer
/// draws than a covariance would (Seyboldt, Carlson and Carpenter 2026).
class Whitening {
 public:
  explicit Whitening(Vector scales) : scales_(std::move(scales)), directions_(scales_.size(), 0) {}

  /// Both have a row for each draw. An axis along which they never moved gets a much smaller scale.
  Whitening refitted(Matrix points, Matrix gradients) const;

  void fromWhite(Vector& point) const;
  void toWhite(Vector& point) const;
  void gradientToWhite(Vector& gradient) const;
  /// Of a unit cube in the white coordinates.
  double logVolume() const { return scales_.array().log().sum() + stretches_.log().sum(); }
  /// Of one change of coordinates, in additions.
  double cost() const { return real(scales_.size() * (1 + directions_.cols())) / 2; }

 private:
  void stretch(Vector& vector, bool inverse) const;

  Vector scales_;
  /// Orthonormal columns.
  Matrix directions_;
  Array stretches_;
};

}  // namespace ideal
