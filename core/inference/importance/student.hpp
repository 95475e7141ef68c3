#pragma once

#include <Eigen/Cholesky>
#include <cmath>
#include <numbers>
#include <utility>

#include "math/scalar.hpp"
#include "math/special.hpp"

namespace ideal {

/// A multivariate Student t. Its tails outweigh any posterior's, which keeps importance weights bounded.
class Student {
 public:
  /// Even, so that a chi-squared draw is the logarithm of a product of uniforms.
  static constexpr int degreesOfFreedom = 4;
  /// Past this, weights are too uneven however well a proposal is fitted.
  static constexpr Index mostDimensions = 10;

  Student(Vector centre, const Matrix& scale) : centre_(std::move(centre)), factor_(scale.llt().matrixL()) {
    const double d = real(centre_.size());
    const double logPeak = logGamma((degreesOfFreedom + d) / 2) - logGamma(degreesOfFreedom / 2.0) -
                           d / 2 * std::log(degreesOfFreedom * std::numbers::pi);
    peak_ = std::exp(logPeak) / factor_.diagonal().prod();
  }

  const Vector& centre() const { return centre_; }
  Matrix scale() const { return factor_.lazyProduct(factor_.transpose()); }
  /// The Cholesky factor of the scale.
  const Matrix& factor() const { return factor_; }

  /// 1 / (1 + r²/ν) for each row, where r is its Mahalanobis distance from the centre.
  Array nearness(const Matrix& points) const {
    const Array inverses = factor_.diagonal().cwiseInverse();
    return mapRows(points, [&](auto load) {
      std::array<Batch, mostDimensions> white;
      Batch sum(degreesOfFreedom);
      for (Index axis = 0; axis < points.cols(); ++axis) {
        Batch offset = load(axis) - centre_[axis];
        for (Index earlier = 0; earlier < axis; ++earlier) offset = offset - factor_(axis, earlier) * white[earlier];
        offset = offset * inverses[axis];
        white[axis] = offset;
        sum = sum + offset * offset;
      }
      return degreesOfFreedom / sum;
    });
  }

  Array densities(Array nearness) const {
    // The power (ν + d) / 2, without a call to pow.
    mapRows(nearness.matrix(), nearness, [&](auto load) {
      const Batch base = load(0);
      Batch power = peak_ * (centre_.size() % 2 == 1 ? sqrt(base) : 1.0);
      for (Index i = 0; i < (degreesOfFreedom + centre_.size()) / 2; ++i) power = power * base;
      return power;
    });
    return nearness;
  }

 private:
  Vector centre_;
  Matrix factor_;
  double peak_;
};

}  // namespace ideal
