#include "language/sampling/gradient_update.hpp"

namespace ideal::language {

double BlockDensity::logDensity(const Vector& point) const {
  coordinates_ = point;
  whitening.fromWhite(coordinates_);
  for (Index i = 0; const Index axis : axes_) program_.input(axis) = coordinates_[i++];
  return program_.logDensity();
}

double BlockDensity::logDensity(const Vector& point, Vector& gradient) const {
  // The sampler's own arithmetic is about as much as this.
  program_.addWork(2 * whitening.cost() + real(4 * dimension() + 30));
  const double found = logDensity(point);
  program_.differentiate();
  gradient.resize(dimension());
  for (Index i = 0; const Index axis : axes_) gradient[i++] = program_.slope(axis);
  whitening.gradientToWhite(gradient);
  if (found > -infinity && std::isfinite(gradient.sum())) return found;
  gradient.setZero();
  return -infinity;
}

Vector BlockDensity::gradientAt(const Vector& state) const {
  program_.load(state);
  program_.logDensity();
  program_.differentiate();
  return Vector::NullaryExpr(dimension(), [&](Index i) {
    const double slope = program_.slope(axes_[i]);
    return std::isfinite(slope) ? slope : 0;
  });
}

GradientUpdate::GradientUpdate(PartProgram& program, std::vector<Index> axes, const Vector& state,
                               double targetAcceptance)
    : density_(program, std::move(axes)),
      nuts_(density_, state(density_.axes())),
      tuning_{.stepSize = 0.1, .metric = DiagonalMetric(Vector::Ones(density_.dimension()))},
      search_(tuning_.stepSize, targetAcceptance) {
  // A vague prior says nothing of the scales, but a steep slope means a narrow peak.
  density_.whitening = Whitening((1 + density_.gradientAt(state).array().abs()).rsqrt());
}

Transition GradientUpdate::step(Vector& state, bool moved, Nuts::Limits limits, Rng& rng) {
  Vector point = state(density_.axes());
  if (moved) {
    density_.whitening.toWhite(point);
    nuts_.moveTo(point);
  }
  const Transition transition = nuts_.step(tuning_, rng, limits);
  point = nuts_.point();
  density_.whitening.fromWhite(point);
  state(density_.axes()) = point;
  return transition;
}

void GradientUpdate::learnScales(const std::vector<Vector>& states) {
  Matrix points(std::ssize(states), density_.dimension());
  Matrix gradients(points.rows(), points.cols());
  for (Index row = 0; const Vector& state : states) {
    points.row(row) = state(density_.axes());
    gradients.row(row++) = density_.gradientAt(state);
  }
  density_.whitening = density_.whitening.refitted(std::move(points), std::move(gradients));
  tuning_.stepSize = std::pow(real(density_.dimension()), -0.25);
  search_ = search_.restartedAt(tuning_.stepSize);
}

}  // namespace ideal::language
