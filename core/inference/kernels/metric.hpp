// What a kernel knows of the posterior's scales: a covariance L Lᵀ, whose factor L turns unit steps into suitable ones.
#pragma once

#include <Eigen/Cholesky>
#include <utility>
#include <variant>
#include <vector>

#include "math/arrays.hpp"

namespace ideal {

class DenseMetric {
 public:
  explicit DenseMetric(Matrix covariance) : covariance_(std::move(covariance)), factor_(covariance_.llt().matrixL()) {}

  auto factorTimes(const Vector& vector) const { return factor_.lazyProduct(vector); }
  auto transposeTimes(const Vector& vector) const { return factor_.transpose().lazyProduct(vector); }
  /// Adds a multiple of one of the factor's columns.
  void addColumn(Index axis, double times, Vector& sum) const { sum += times * factor_.col(axis); }
  DenseMetric over(const std::vector<Index>& axes) const { return DenseMetric(covariance_(axes, axes)); }
  /// The covariance of these centred draws, with this one counting as `priorDraws` more.
  DenseMetric updated(const Matrix& centred, double priorDraws) const {
    const Matrix scatter = centred.transpose().lazyProduct(centred);
    return DenseMetric((scatter + priorDraws * covariance_) / (real(centred.rows()) + priorDraws));
  }

 private:
  Matrix covariance_;
  Matrix factor_;
};

/// For many dimensions, where a dense one would be slow to apply and take too many draws to learn.
class DiagonalMetric {
 public:
  explicit DiagonalMetric(Vector variances) : variances_(std::move(variances)), sds_(variances_.cwiseSqrt()) {}

  auto factorTimes(const Vector& vector) const { return sds_.cwiseProduct(vector); }
  auto transposeTimes(const Vector& vector) const { return factorTimes(vector); }
  void addColumn(Index axis, double times, Vector& sum) const { sum[axis] += times * sds_[axis]; }
  DiagonalMetric over(const std::vector<Index>& axes) const { return DiagonalMetric(variances_(axes)); }
  DiagonalMetric updated(const Matrix& centred, double priorDraws) const {
    const Vector scatter = centred.colwise().squaredNorm().transpose();
    return DiagonalMetric((scatter + priorDraws * variances_) / (real(centred.rows()) + priorDraws));
  }

 private:
  Vector variances_;
  Vector sds_;
};

using Metric = std::variant<DenseMetric, DiagonalMetric>;

/// How far a kernel steps, and in which directions.
struct Tuning {
  double stepSize;
  Metric metric;
};

/// Where a chain starts, with a first guess at the scales there.
struct Start {
  Vector point;
  Metric metric;
};

}  // namespace ideal
