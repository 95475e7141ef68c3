#include "models/psychometric/psychometric_posterior.hpp"

#include "math/require.hpp"
#include "models/beta_binomial_likelihood.hpp"
#include "models/cell_posterior.hpp"

namespace ideal {

std::unique_ptr<Posterior> curvePosterior(CurveDesign design, Parameters parameters, Cells blocks) {
  if (parameters[PsychometricCurve::overdispersion].fixed == 0) {
    return std::make_unique<CellPosterior<PsychometricPosterior>>(std::move(design), std::move(parameters),
                                                                  pooledByLevel(std::move(blocks)));
  }
  return std::make_unique<CellPosterior<PsychometricPosterior, BetaBinomialLikelihood>>(
      std::move(design), std::move(parameters), std::move(blocks));
}

std::unique_ptr<Posterior> PsychometricPosterior::withData(Cells blocks) const {
  return curvePosterior(design_, parameters(), std::move(blocks));
}

std::optional<Index> PsychometricPosterior::overdispersionColumn() const {
  return parameters()[overdispersion].fixed == 0 ? std::nullopt : std::optional<Index>(overdispersion);
}

void PsychometricPosterior::validate(double level) const {
  (design_.shape.axis == Axis::linear ? validateSignedLevel : validateLevel)(level);
}

// However steep a curve is, it can still pass through the data at one level, if its threshold closes in on it.
std::vector<Funnel> PsychometricPosterior::funnelsNear(const Vector& point) const {
  if (!axisOf(threshold) || !axisOf(width)) return {};
  const Coordinate& midpoint = free()[0].coordinate;
  const auto [value, derivative] = free()[1].coordinate.map(point[1]);
  const auto above = std::ranges::upper_bound(cells(), midpoint.valueAt(point[0]), {}, &Cell::level);
  std::vector<Funnel> funnels;
  const auto addAt = [&](const Cell& cell) {
    const double tip = midpoint.coordinateOf(cell.level);
    if (std::isfinite(tip)) funnels.push_back({.across = 0, .along = 1, .tip = tip, .rate = derivative / value});
  };
  if (above != cells().begin()) addAt(*std::prev(above));
  if (above != cells().end()) addAt(*above);
  return funnels;
}

ModelSpec PsychometricPosterior::settled(ModelSpec spec) const {
  ModelOptions& options = spec.curve.emplace(design_.options);
  options.axis = design_.shape.axis;
  options.direction = design_.shape.falling ? Direction::falling : Direction::rising;
  return spec;
}

// One odd observer is an outlier, but a whole condition that runs the other way would get numbers that mean nothing.
void PsychometricPosterior::requireAlike(std::span<const Group> groups) const {
  Index peaked = 0;
  Array opposed = Array::Zero(std::ssize(groups));
  for (const Group& group : groups) {
    if (!group.posterior->describesData()) ++peaked;
    const double trend = trendOf(pooledByLevel(group.posterior->cells())) * (design_.shape.falling ? -1 : 1);
    opposed[group.condition] += trend < -2 * clearTrend ? 1 : -1;
  }
  require<"groupsRiseAndFall">(2 * peaked <= std::ssize(groups));
  if (design_.options.direction) return;
  for (const Group& group : groups) require<"groupsOpposed">(opposed[group.condition] <= 0, group.name);
}

}  // namespace ideal
