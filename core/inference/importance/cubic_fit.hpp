#pragma once

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "math/batch.hpp"

namespace ideal {

/// A cubic, fitted by least squares to a smooth function of nearly standard normal points, with a bound on its error.
class CubicFit {
 public:
  /// Past this, a cubic has too many terms to repay fitting them, and a plane is fitted instead.
  static constexpr Index mostDimensions = 8;

  static Index pointsNeeded(Index dimension) { return 2 * termsAt(Vector::Zero(dimension)).size() + 20; }

  /// A row of points for each value.
  CubicFit(const Matrix& points, const Array& values) {
    Matrix terms(points.rows(), termsAt(points.row(0)).size());
    for (Index i = 0; i < points.rows(); ++i) terms.row(i) = termsAt(points.row(i));
    const Eigen::LLT<Matrix> normal(terms.transpose().lazyProduct(terms));
    const Matrix inverse = normal.solve(Matrix::Identity(terms.cols(), terms.cols()));
    coefficients_ = inverse.lazyProduct(Vector(terms.transpose().lazyProduct(values.matrix())));
    for (Index i = 0; i < points.rows(); ++i) {
      // The error that a fit without this point would have made there.
      const Vector own = terms.row(i);
      const double error = (values[i] - dot(own, coefficients_)) / (1 - dot(own, Vector(inverse.lazyProduct(own))));
      largestError_ =
          std::isfinite(error) ? std::max(largestError_, std::abs(error) / growthAt(points.row(i))) : infinity;
    }
  }

  double at(const Vector& point) const { return dot(termsAt(point), coefficients_); }
  /// Twice the worst that was seen, at this distance from the origin.
  double boundAt(const Vector& point) const { return 2 * largestError_ * growthAt(point); }

 private:
  /// What a cubic leaves out grows as the fourth power.
  static double growthAt(const Vector& point) { return std::pow(1 + point.squaredNorm() / real(point.size() + 2), 2); }

  static Vector termsAt(const Vector& point) {
    const Index n = point.size();
    std::vector<double> terms{1};
    for (Index i = 0; i < n; ++i) {
      terms.push_back(point[i]);
      for (Index j = 0; j <= i && n <= mostDimensions; ++j) {
        terms.push_back(point[i] * point[j]);
        for (Index k = 0; k <= j; ++k) terms.push_back(point[i] * point[j] * point[k]);
      }
    }
    return arrayOf(terms);
  }

  Vector coefficients_;
  double largestError_ = 0;
};

}  // namespace ideal
