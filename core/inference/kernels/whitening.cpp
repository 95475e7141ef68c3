#include "inference/kernels/whitening.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>

#include "diagnostics/order.hpp"
#include "math/batch.hpp"

namespace ideal {
namespace {

constexpr Index mostDirections = 20;

/// aᵀ b. Eigen's own product would add much to the module, and has no SIMD there.
Matrix crossProduct(const Matrix& a, const Matrix& b) {
  return Matrix::NullaryExpr(a.cols(), b.cols(), [&](Index i, Index j) { return dot(a.col(i), b.col(j)); });
}

/// Gram-Schmidt. A column that adds no direction is dropped.
Matrix orthonormal(Matrix columns) {
  Index kept = 0;
  for (Index next = 0; next < columns.cols(); ++next) {
    Vector column = columns.col(next);
    const double length = column.norm();
    for (Index i = 0; i < kept; ++i) column -= dot(columns.col(i), column) * columns.col(i);
    if (column.norm() > 1e-4 * length) columns.col(kept++) = column.normalized();
  }
  return columns.leftCols(kept);
}

/// Roughly the directions in which the rows spread most, by subspace iteration.
Matrix widestDirections(const Matrix& rows, Index count) {
  const Matrix columns = rows.transpose();
  Matrix directions = thinned(rows, count).transpose();
  for (int round = 0; round < 3; ++round)
    directions = orthonormal(crossProduct(rows, crossProduct(columns, directions)));
  return directions;
}

/// Draws show the directions in which a density is wide, and gradients those in which it is narrow.
Matrix basisFor(const Matrix& points, const Matrix& gradients) {
  if (2 * points.cols() <= points.rows()) return Matrix::Identity(points.cols(), points.cols());
  const Index count = std::min(mostDirections / 2, points.rows() / 6);
  const Matrix wide = widestDirections(points, count);
  const Matrix narrow = widestDirections(gradients, count);
  Matrix both(points.cols(), wide.cols() + narrow.cols());
  both << wide, narrow;
  return orthonormal(std::move(both));
}

/// Of symmetric matrices.
Matrix sandwich(const Matrix& outer, const Matrix& inner) { return crossProduct(outer, crossProduct(inner, outer)); }

Matrix power(const Matrix& symmetric, double exponent) {
  const Eigen::SelfAdjointEigenSolver<Matrix> solver(symmetric);
  const Matrix rows = solver.eigenvectors().transpose();
  return crossProduct(rows, solver.eigenvalues().cwiseMax(1e-300).array().pow(exponent).matrix().asDiagonal() * rows);
}

/// The Σ for which Σ Cov(gradients) Σ = Cov(points). For a normal density that is its covariance, whatever the draws.
Matrix covarianceFrom(const Matrix& points, const Matrix& gradients) {
  const auto scatter = [](const Matrix& rows) {
    return Matrix(crossProduct(rows, rows) + 0.02 * Matrix::Identity(rows.cols(), rows.cols()));
  };
  const Matrix precision = scatter(gradients);
  return sandwich(power(precision, -0.5), power(sandwich(power(precision, 0.5), scatter(points)), 0.5));
}

}  // namespace

Whitening Whitening::refitted(Matrix points, Matrix gradients) const {
  Whitening found(scales_);
  for (Index axis = 0; axis < points.cols(); ++axis) {
    auto own = points.col(axis).array();
    auto slopes = gradients.col(axis).array();
    const bool moved = own.minCoeff() < own.maxCoeff();
    own -= own.mean();
    slopes -= slopes.mean();
    // Where the density is a straight slope the gradient never changes, and only the draws' own spread is of use.
    const double widest = 10 * std::max(std::sqrt(dot(own, own) / real(points.rows())), scales_[axis]);
    const double scale = std::min(std::pow(dot(own, own) / dot(slopes, slopes), 0.25), widest);
    found.scales_[axis] = moved && scale > 0 ? scale : scales_[axis] / 100;
    own /= found.scales_[axis];
    slopes *= found.scales_[axis];
  }
  const Matrix basis = basisFor(points, gradients);
  if (basis.cols() < 2) return found;

  const auto within = [&](const Matrix& rows) { return crossProduct(rows.transpose(), basis); };
  const Eigen::SelfAdjointEigenSolver<Matrix> solver(covarianceFrom(within(points), within(gradients)));
  const Array stretches = solver.eigenvalues().array().sqrt();
  if (!(stretches > 0).all() || !stretches.allFinite()) return found;
  // Each direction costs time at every step, which a slight stretch wouldn't repay.
  const double slight = points.cols() <= mostDirections ? 0.15 : 0.35;
  const Array sizes = stretches.log().abs();
  Positions kept = orderOf(-sizes);
  kept.resize(static_cast<std::size_t>(std::min(mostDirections, (sizes > slight).count())));
  found.stretches_ = stretches(kept);
  found.directions_ = crossProduct(basis.transpose(), solver.eigenvectors()(Eigen::placeholders::all, kept));
  return found;
}

void Whitening::stretch(Vector& vector, bool inverse) const {
  for (Index i = 0; i < directions_.cols(); ++i) {
    const double factor = inverse ? 1 / stretches_[i] : stretches_[i];
    vector += (factor - 1) * dot(directions_.col(i), vector) * directions_.col(i);
  }
}

void Whitening::fromWhite(Vector& point) const {
  stretch(point, false);
  point.array() *= scales_.array();
}

void Whitening::toWhite(Vector& point) const {
  point.array() /= scales_.array();
  stretch(point, true);
}

void Whitening::gradientToWhite(Vector& gradient) const {
  gradient.array() *= scales_.array();
  stretch(gradient, false);
}

}  // namespace ideal
