#include "inference/importance/laplace.hpp"

#include <Eigen/Cholesky>
#include <boost/random/gamma_distribution.hpp>

#include "inference/importance/weight_tally.hpp"

namespace ideal {
namespace {

struct Summit {
  Vector point;
  Vector gradient;
  /// An estimate of the inverse of the negative Hessian.
  Matrix covariance;
};

/// BFGS, which needs far fewer evaluations than Newton's method. A step is shortened until it gains height.
std::optional<Summit> ascend(const Density& density, Vector point, const std::optional<Matrix>& guess) {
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

/// The negative Hessian, by differences of the gradient.
Matrix curvatureAt(const Density& density, const Summit& summit) {
  const Index n = summit.point.size();
  Matrix curvature(n, n);
  Vector nearby;
  for (Index axis = 0; axis < n; ++axis) {
    const double nudge = 1e-3 * std::sqrt(summit.covariance(axis, axis));
    density.logDensity(summit.point + nudge * Vector::Unit(n, axis), nearby);
    curvature.col(axis) = (summit.gradient - nearby) / nudge;
  }
  return curvature;
}

/// With the covariance measured there. Where scales differ widely, BFGS may stop part of the way along a ridge.
std::optional<Summit> peakFrom(const Density& density, const Vector& start) {
  auto summit = ascend(density, start, std::nullopt);
  for (int climbs = 0; summit && climbs < 4; ++climbs) {
    const Matrix curvature = curvatureAt(density, *summit);
    const Eigen::LLT<Matrix> precision(curvature);
    if (!curvature.allFinite() || precision.info() != Eigen::Success) break;
    summit->covariance = precision.solve(Matrix::Identity(start.size(), start.size()));
    if (summit->gradient.dot(summit->covariance.lazyProduct(summit->gradient)) < 0.25) return summit;
    summit = ascend(density, summit->point, summit->covariance);
  }
  return std::nullopt;
}

}  // namespace

std::optional<LaplaceSampler::Normal> LaplaceSampler::approximated(const Density& density, const Matrix& starts) {
  const auto summit = peakFrom(density, starts.row(0));
  if (!summit) return std::nullopt;
  const auto& [peak, gradient, covariance] = *summit;
  const Eigen::LLT<Matrix> factored(covariance);
  const Matrix curvature = factored.solve(Matrix::Identity(peak.size(), peak.size()));
  for (const auto& start : starts.bottomRows(starts.rows() - 1).rowwise()) {
    const auto other = ascend(density, start, covariance);
    if (!other || (other->point - peak).dot(curvature.lazyProduct(other->point - peak)) > 1) return std::nullopt;
  }
  return Normal{.peak = peak + covariance.lazyProduct(gradient), .factor = factored.matrixL()};
}

std::optional<LaplaceSampler> LaplaceSampler::from(const Density& density, const Matrix& starts, Rng& rng) {
  const auto normal = approximated(density, starts);
  if (!normal) return std::nullopt;
  // Wider than the proposals, so that the cubic is seldom asked about a place beyond those that it has seen.
  const Index n = starts.cols();
  const Matrix points = Matrix::NullaryExpr(CubicFit::pointsNeeded(n), n, [&] { return 1.4 * rng.normal(); });
  const Array departures = Array::NullaryExpr(points.rows(), [&](Index i) {
    return density.logDensity(normal->pointAt(points.row(i))) + points.row(i).squaredNorm() / 2;
  });
  if (!departures.allFinite()) return std::nullopt;
  // A cubic knows nothing of a wall, so there must be none within a proposal's reach.
  for (Index axis = 0; axis < 2 * n; ++axis) {
    const Vector far = (axis < n ? 5.0 : -5.0) * Vector::Unit(n, axis % n);
    if (density.logDensity(normal->pointAt(far)) == -infinity) return std::nullopt;
  }
  // The tails are light, so the fit must be close.
  WeightTally weights;
  weights.add(departures);
  if (weights.effectiveCount() < 0.5 * weights.count) return std::nullopt;
  return LaplaceSampler(density, *normal, CubicFit(points, departures));
}

double LaplaceSampler::logProposal(const Vector& white) const {
  return -(degreesOfFreedom() + real(white.size())) / 2 * std::log1p(white.squaredNorm() / degreesOfFreedom());
}

LaplaceSampler::Place LaplaceSampler::proposed(Rng& rng) const {
  const double precision =
      rng.draw(boost::random::gamma_distribution<double>(degreesOfFreedom() / 2, 2 / degreesOfFreedom()));
  const Vector white = Vector::NullaryExpr(normal_.peak.size(), [&] { return rng.normal() / std::sqrt(precision); });
  return {.white = white,
          .logWeight = correction_.at(white) - white.squaredNorm() / 2 - logProposal(white),
          .error = correction_.boundAt(white)};
}

void LaplaceSampler::evaluate(Place& place) const {
  place.logWeight = density_->logDensity(normal_.pointAt(place.white)) - logProposal(place.white);
  place.error = 0;
}

Matrix LaplaceSampler::draw(Place& chain, Index count, Rng& rng) const {
  Matrix points(count, normal_.peak.size());
  for (auto row : points.rowwise()) {
    Place next = proposed(rng);
    const double needed = std::log(rng.uniform());
    const auto margin = [&] { return next.logWeight - chain.logWeight - needed; };
    while (std::abs(margin()) < next.error + chain.error) evaluate(next.error > chain.error ? next : chain);
    if (chain.white.size() == 0 || margin() > 0) chain = std::move(next);
    row = normal_.pointAt(chain.white);
  }
  return points;
}

}  // namespace ideal
