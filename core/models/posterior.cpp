#include "models/posterior.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/require.hpp"

namespace ideal {

Posterior::Posterior(Parameters parameters, Cells cells, Reading reading)
    : parameters_(std::move(parameters)), cells_(std::move(cells)), reading_(reading) {
  for (Index column = 0; const Parameter& parameter : parameters_) {
    if (!parameter.fixed) free_.push_back({.column = column, .coordinate = Coordinate(parameter.prior)});
    ++column;
  }
}

Matrix Posterior::landmarks() const {
  std::vector<double> scales;
  for (const Cell& cell : cells_) {
    if (cell.level > (scales.empty() ? 0 : 3 * scales.back())) scales.push_back(cell.level);
  }
  return Matrix::NullaryExpr(std::ssize(scales), dimension(), [&](Index row, Index axis) {
    const Free& free = free_[static_cast<std::size_t>(axis)];
    const Parameter& one = parameter(free);
    const double scale = std::pow(scales[static_cast<std::size_t>(row)], one.levelPower);
    const double coordinate = free.coordinate.coordinateOf(one.typical * scale);
    // A typical value may lie on the prior's edge, as a lapse rate of 0 does, or outside it.
    return std::isfinite(coordinate) ? coordinate : -1.0;
  });
}

std::vector<Funnel> Posterior::funnelsNear(const Vector& point) const {
  if (dimension() < 2 || free_[0].column != 0) return {};
  if (reading_.testedRange) return funnelsAtLevels(point);
  const auto [first, derivative] = free_[0].coordinate.map(point[0]);
  std::vector<Funnel> funnels;
  for (Index axis = 0; const Free& free : free_) {
    const Parameter& one = parameter(free);
    const double tip = free.coordinate.coordinateOf(one.typical);
    if (one.spreadPower != 0 && std::isfinite(tip))
      funnels.push_back({.across = axis, .along = 0, .tip = tip, .rate = one.spreadPower * derivative / first});
    ++axis;
  }
  return funnels;
}

std::vector<Funnel> Posterior::funnelsAtLevels(const Vector& point) const {
  if (free_[1].column != 1) return {};
  const Coordinate& threshold = free_[0].coordinate;
  const auto [width, derivative] = free_[1].coordinate.map(point[1]);
  const auto above = std::ranges::upper_bound(cells_, threshold.valueAt(point[0]), {}, &Cell::level);
  std::vector<Funnel> funnels;
  const auto addAt = [&](const Cell& cell) {
    const double tip = threshold.coordinateOf(cell.level);
    if (std::isfinite(tip)) funnels.push_back({.across = 0, .along = 1, .tip = tip, .rate = derivative / width});
  };
  if (above != cells_.begin()) addAt(*std::prev(above));
  if (above != cells_.end()) addAt(*above);
  return funnels;
}

void Posterior::validate(double level) const {
  require<"modelWithoutLevels">(reading_.hasLevels);
  (reading_.signedLevels ? validateSignedLevel : validateLevel)(level);
}

Array Posterior::valuesNamed(const Matrix& values, std::string_view name) const {
  const auto found = std::ranges::find(parameters_, name, &Parameter::name);
  if (found == parameters_.end()) return Array::Zero(values.rows());
  return values.col(found - parameters_.begin());
}

Matrix Posterior::valuesAt(const Matrix& points) const {
  Matrix values(points.rows(), std::ssize(parameters_));
  for (Index column = 0; const Parameter& parameter : parameters_)
    values.col(column++).fill(parameter.fixed.value_or(0));
  for (Index axis = 0; const Free& free : free_) {
    mapRows(points, values.col(free.column).array(), [&](auto load) { return free.coordinate.map(load(axis)).value; });
    ++axis;
  }
  return values;
}

}  // namespace ideal
