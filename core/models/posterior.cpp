#include "models/posterior.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "models/model.hpp"

namespace ideal {

Posterior::Posterior(Parameters parameters, Cells cells)
    : parameters_(std::move(parameters)), cells_(std::move(cells)) {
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
    const Free& free = free_[axis];
    const Parameter& one = parameter(free);
    const double scale = std::pow(scales[row], one.levelPower);
    const double coordinate = free.coordinate.coordinateOf(one.typical * scale);
    // A typical value may lie on the prior's edge, as a lapse rate of 0 does, or outside it.
    return std::isfinite(coordinate) ? coordinate : -1.0;
  });
}

std::vector<Funnel> Posterior::funnelsNear(const Vector& point) const {
  if (dimension() < 2 || free_[0].column != 0) return {};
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

std::optional<std::size_t> Posterior::axisOf(Index column) const {
  const auto found = std::ranges::find(free_, column, &Free::column);
  if (found == free_.end()) return std::nullopt;
  return found - free_.begin();
}

Array Posterior::overdispersions(const Matrix& values) const {
  if (const auto column = overdispersionColumn()) return values.col(*column);
  return Array::Zero(values.rows());
}

Findings Posterior::findings(const Cells& given, const Approximation& found) const {
  Findings all{.caveats = caveats(given, found)};
  // Any caveat but a single level would explain a poor fit.
  const bool explained = std::ranges::any_of(all.caveats, [](Caveat one) { return one != Caveat::singleLevel; });
  if (!explained && found.converged && missesData(found.draws)) all.caveats.push_back(Caveat::poorFit);

  if (!describesData() || std::ranges::contains(all.caveats, Caveat::flat)) {
    all.verdicts = verdictOnAll(Status::undetermined);
  } else {
    all.verdicts = found.converged ? verdicts(found) : verdictOnAll(Status::unconverged);
  }
  addReport(all, found);
  return all;
}

std::unique_ptr<Posterior> Posterior::ofGroup(const ModelSpec& settled, const Cells& cells) const {
  return posteriorOf(settled, cells);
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
