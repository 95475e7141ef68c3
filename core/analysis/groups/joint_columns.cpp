#include "analysis/groups/joint_columns.hpp"

#include <algorithm>
#include <boost/describe/enum_to_string.hpp>

namespace ideal {

JointColumns::JointColumns(const Posterior& whole, const Grouping& grouping,
                           const std::vector<Layer::Varies>& variations)
    : whole_(whole), grouping_(grouping) {
  for (std::size_t axis = 0; const Layer::Varies varies : variations) {
    const auto add = [&](std::vector<Column>& columns, Scope scope, Index count) {
      for (Index index = 0; index < count; ++index) columns.push_back({.axis = axis, .scope = scope, .index = index});
    };
    if (varies >= Layer::Varies::byObserver) {
      add(reported_, Scope::population, grouping.conditions());
      add(reported_, Scope::spread, grouping.conditions());
      add(spreads_, Scope::spread, grouping.conditions());
    }
    const bool shared = varies == Layer::Varies::never;
    add(reported_, shared ? Scope::shared : Scope::group, shared ? 1 : grouping.groups());
    ++axis;
  }
}

std::optional<Index> JointColumns::find(const Column& column) const {
  const auto found = std::ranges::find(reported_, column);
  return found == reported_.end() ? std::nullopt : std::optional(found - reported_.begin());
}

Readout JointColumns::readout(const JointPosterior& posterior) const {
  std::vector<Readout::Monitored> monitored;
  for (const Column& column : reported_) {
    const Interval support =
        column.scope == Scope::spread ? Interval{0, infinity} : parameterOf(column).prior.support();
    monitored.push_back({.column = std::ssize(monitored), .support = support});
  }
  return {.valuesAt = [this, &posterior](const Matrix& points) { return valuesAt(posterior, points); },
          .columns = count(),
          .monitored = monitored};
}

Matrix JointColumns::valuesAt(const JointPosterior& posterior, const Matrix& points) const {
  Matrix values(points.rows(), count());
  for (Index row = 0; row < points.rows(); ++row) {
    const Vector point = points.row(row);
    const Matrix predictors = posterior.predictorsAt(point);
    const auto spreadOf = [&](const Column& one) { return posterior.layers()[one.axis].spread(point, one.index); };
    const auto valueOf = [&](const Column& one) {
      const Coordinate& coordinate = whole_.free()[one.axis].coordinate;
      if (one.scope == Scope::group) return coordinate.valueAt(predictors(one.index, static_cast<Index>(one.axis)));
      const double mean = posterior.layers()[one.axis].mean(point, one.index);
      if (one.scope != Scope::spread) return coordinate.valueAt(mean);
      const double spread = spreadOf(one);
      return (coordinate.valueAt(mean + spread) - coordinate.valueAt(mean - spread)) / 2;
    };
    Index column = 0;
    for (const Column& one : reported_) values(row, column++) = valueOf(one);
    for (const Column& one : spreads_) values(row, column++) = spreadOf(one);
  }
  return values;
}

Verdict JointColumns::verdictOn(const Column& column, const Approximation& found) const {
  if (!found.converged) return {.status = Status::unconverged};
  if (column.scope == Scope::spread) return {};
  return whole_.jointVerdict(whole_.free()[column.axis].column, [&](Index parameter) -> std::optional<Interval> {
    const auto axis = whole_.axisOf(parameter);
    const auto at = axis ? find({.axis = *axis, .scope = column.scope, .index = column.index}) : std::nullopt;
    if (!at) return std::nullopt;
    return found.marginals[*at].eti;
  });
}

bool JointColumns::isOutlying(const Column& column, const Matrix& draws) const {
  if (column.scope != Scope::group || !parameterOf(column).variation.showsOutliers) return false;
  const Index condition = grouping_.conditionOf(column.index);
  const std::optional<Index> own = find(column);
  const std::optional<Index> mean = find({.axis = column.axis, .scope = Scope::population, .index = condition});
  if (!own || !mean) return false;
  const Column spread{.axis = column.axis, .scope = Scope::spread, .index = condition};
  const auto spreads = draws.col(std::ssize(reported_) + (std::ranges::find(spreads_, spread) - spreads_.begin()));
  const auto predictorsIn = [&](Index at) -> Array {
    return draws.col(at).unaryExpr(
        [&](double value) { return whole_.free()[column.axis].coordinate.coordinateOf(value); });
  };
  return 2 * ((predictorsIn(*own) - predictorsIn(*mean)).abs() > 3 * spreads.array()).count() > draws.rows();
}

std::vector<std::pair<JointVariable, Estimate>> JointColumns::estimatesIn(const Approximation& found) const {
  const Matrix sample = thinned(found.draws, 1000);
  std::vector<std::pair<JointVariable, Estimate>> estimates;
  for (const Column& column : reported_) {
    const Parameter& parameter = parameterOf(column);
    const std::string scope = boost::describe::enum_to_string(column.scope, "");
    const JointVariable variable{.name = parameter.name + "[" + scope + " " + std::to_string(column.index) + "]",
                                 .parameter = parameter.name,
                                 .scope = column.scope,
                                 .index = static_cast<int>(column.index),
                                 .outlying = found.converged && isOutlying(column, sample)};
    const Marginal& marginal = found.marginals[estimates.size()];
    estimates.emplace_back(variable, estimateOf(marginal, verdictOn(column, found), parameter.prior.described()));
  }
  return estimates;
}

std::vector<JointContrast> JointColumns::contrastsIn(const Matrix& draws,
                                                     const std::vector<ComparedPair>& pairs) const {
  std::vector<JointContrast> contrasts;
  for (const ComparedPair& pair : pairs) {
    const Scope scope = pair.ofGroups || grouping_.observers().empty() ? Scope::group : Scope::population;
    for (Index at = 0; const Column& column : reported_) {
      if (column.scope == scope && column.index == 0) {
        contrasts.push_back({.parameter = parameterOf(column).name,
                             .pair = pair,
                             .contrast = contrastOf(draws.col(at + pair.first), draws.col(at + pair.second))});
      }
      ++at;
    }
  }
  return contrasts;
}

}  // namespace ideal
