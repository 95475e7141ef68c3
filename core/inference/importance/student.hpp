#pragma once

#include "math/arrays.hpp"

namespace ideal {

/// A multivariate Student t. Its tails outweigh any posterior's, which keeps importance weights bounded.
class Student {
 public:
  /// Even, so that a chi-squared draw is the logarithm of a product of uniforms.
  static constexpr int degreesOfFreedom = 4;
  /// Past this, weights are too uneven however well a proposal is fitted.
  static constexpr Index mostDimensions = 10;

  Student(Vector centre, const Matrix& scale);

  const Vector& centre() const { return centre_; }
  Matrix scale() const { return factor_.lazyProduct(factor_.transpose()); }
  /// The Cholesky factor of the scale.
  const Matrix& factor() const { return factor_; }

  /// 1 / (1 + r²/ν) for each row, where r is its Mahalanobis distance from the centre.
  Array nearness(const Matrix& points) const;
  Array densities(Array nearness) const;

 private:
  Vector centre_;
  Matrix factor_;
  double peak_;
};

}  // namespace ideal
