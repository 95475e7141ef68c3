#include "inference/importance/laplace.hpp"

#include <Eigen/Cholesky>
#include <boost/random/gamma_distribution.hpp>

namespace ideal {
namespace {

struct Summit {
  Vector point;
  Vector gradient;
  /// An estimate of the inverse of the negative Hessian.
  Matrix covariance;
};

/// BFGS, which needs far fewer evaluations than Newton's method. A step is shortened until it gains height.
std::optional<Summit> ascend(const Density& density, Vector point, std::optional<Matrix> guess) {
  Vector gradient;
  double height = density.logDensity(point, gradient);
  const Matrix identity = Matrix::Identity(point.size(), point.size());
  Matrix covariance = guess.value_or(identity / (1 + gradient.norm()));
  for (int evaluations = 0; evaluations < 300 && height > -infinity;) {
    Vector step = covariance.lazyProduct(gradient);
    if (evaluations > 0 && step.dot(gradient) < 1e-3) return Summit{point, gradient, covariance};
    Vector next;
    double reached = density.logDensity(point + step, next);
    for (++evaluations; !(reached >= height) && evaluations < 300; ++evaluations) {
      step /= 4;
      reached = density.logDensity(point + step, next);
    }
    if (!(reached >= height)) break;
    const Vector change = gradient - next;
    if (const double curvature = step.dot(change); curvature > 0) {
      const Matrix turn = identity - step.lazyProduct(change.transpose()) / curvature;
      covariance = Matrix(turn.lazyProduct(covariance)).lazyProduct(turn.transpose()) +
                   step.lazyProduct(step.transpose()) / curvature;
    } else {
      covariance *= 4;
    }
    point += step;
    gradient = next;
    height = reached;
  }
  return std::nullopt;
}

}  // namespace

std::optional<LaplaceProposal> LaplaceProposal::from(const Density& density, const Matrix& starts) {
  const auto summit = ascend(density, starts.row(0), std::nullopt);
  if (!summit) return std::nullopt;
  const auto& [peak, gradient, rough] = *summit;
  const Index n = peak.size();
  Matrix curvature(n, n);
  Vector nearby;
  for (Index axis = 0; axis < n; ++axis) {
    const double nudge = 1e-3 * std::sqrt(rough(axis, axis));
    density.logDensity(peak + nudge * Vector::Unit(n, axis), nearby);
    curvature.col(axis) = (gradient - nearby) / nudge;
  }
  const Eigen::LLT<Matrix> precision(curvature);
  if (!curvature.allFinite() || precision.info() != Eigen::Success) return std::nullopt;
  const Matrix covariance = precision.solve(Matrix::Identity(n, n));

  for (const auto& start : starts.bottomRows(starts.rows() - 1).rowwise()) {
    const auto other = ascend(density, start, covariance);
    if (!other || (other->point - peak).dot(curvature.lazyProduct(other->point - peak)) > 1) return std::nullopt;
  }
  return LaplaceProposal(density, peak + covariance.lazyProduct(gradient), covariance.llt().matrixL());
}

WeightedPoints LaplaceProposal::draw(Index count, Rng& rng) const {
  const double n = real(peak_.size());
  const double degreesOfFreedom = 100 * n;
  WeightedPoints drawn{.points = Matrix(count, peak_.size()), .logWeights = Array(count)};
  for (Index i = 0; i < count; ++i) {
    const double precision =
        rng.draw(boost::random::gamma_distribution<double>(degreesOfFreedom / 2, 2 / degreesOfFreedom));
    const Vector white = Vector::NullaryExpr(peak_.size(), [&] { return rng.normal() / std::sqrt(precision); });
    drawn.points.row(i) = peak_ + factor_.lazyProduct(white);
    drawn.logWeights[i] = (degreesOfFreedom + n) / 2 * std::log1p(white.squaredNorm() / degreesOfFreedom);
  }
  drawn.logWeights += density_->logDensities(drawn.points);
  return drawn;
}

}  // namespace ideal
