#include "models/psychometric/natural_scale.hpp"

#include <cmath>

#include "math/dual.hpp"

namespace ideal {

double NaturalScale::locate(const Vector& values) const {
  double jacobian = 1;
  for (Index axis = 0; const auto& free : posterior_.free()) {
    point_[axis] = free.coordinate.coordinateOf(values[axis]);
    if (!std::isfinite(point_[axis])) return 0;
    jacobian *= free.coordinate.map(point_[axis++]).derivative;
  }
  return jacobian;
}

double NaturalScale::logDensity(const Vector& values) const {
  const double jacobian = locate(values);
  return jacobian > 0 ? posterior_.logDensity(point_) - log(jacobian) : -infinity;
}

double NaturalScale::logDensity(const Vector& values, Vector& gradient) const {
  const double jacobian = locate(values);
  gradient.setZero(dimension());
  if (jacobian == 0) return -infinity;
  const double onCoordinates = posterior_.logDensity(point_, gradient);
  for (Index axis = 0; const auto& free : posterior_.free()) {
    const Dual<1> derivative = free.coordinate.map(Dual<1>::variable(point_[axis], 0)).derivative;
    gradient[axis] = (gradient[axis] - derivative.gradient[0] / derivative.value) / derivative.value;
    ++axis;
  }
  return onCoordinates - log(jacobian);
}

Array NaturalScale::logDensities(const Matrix& values) const {
  return Array::NullaryExpr(values.rows(), [&](Index row) { return logDensity(values.row(row).transpose()); });
}

}  // namespace ideal
