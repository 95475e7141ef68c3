#include "models/hierarchy/layer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/scalar.hpp"

namespace ideal {
namespace {

/// Student's t with four degrees of freedom has as much mass within this of 0 as a normal has within 1 SD.
constexpr double tWithinOneSd = 1.1416266;

}  // namespace

/// An SD with a half-normal prior. It is a softplus of its coordinate: an exponential would give the density a wall
/// too steep for the sampler.
struct Layer::HalfNormal {
  double value;
  double derivative;
  double logPrior;
  double priorDerivative;
};

struct Layer::Group {
  Index index;
  double mean;
  /// Its condition's ω, times its observer's s.
  double omega;
  /// From the mean to the hint's centre.
  double gap;
  /// Of e, given z and the hint.
  double precision;
  /// What is left of the hint's weight once e is unknown.
  double weight;
  /// The part of e that its own coordinate gives.
  double own;

  double effect(double shift) const { return omega * weight * (gap - shift) + own; }
};

struct Layer::Observer {
  double logS = 0;
  double s = 1;
  /// Its cohort's τ, times its s.
  double tau = 0;
  double weight = 0;
  double pull = 0;
  /// Of z, given the hints.
  double precision = 1;
  double own = 0;
  double effect = 0;
};

Layer::Layer(const Grouping& grouping, Varies varies, Population population, Hints hints, Index first)
    : grouping_(&grouping), varies_(varies), population_(population), hints_(std::move(hints)), first_(first) {}

Index Layer::end() const {
  if (!pooled()) return firstScale();
  return firstE() + (paired() ? grouping_->groups() : 0);
}

double Layer::mean(const Vector& point, Index condition) const {
  const Index base = baseOf(condition);
  return point[first_ + condition] + (base == condition ? 0 : point[first_ + base]);
}

void Layer::addMeanGradient(Index condition, double derivative, Vector& gradient) const {
  gradient[first_ + condition] += derivative;
  if (const Index base = baseOf(condition); base != condition) gradient[first_ + base] += derivative;
}

Layer::HalfNormal Layer::scaleAt(const Vector& point, Index scale) const {
  const double coordinate = point[firstScale() + scale];
  const double priorSd = population_.scale * (scale < grouping_->cohorts() ? 1 : 0.5);
  const double softplus = std::max(coordinate, 0.0) + log1p(exp(-abs(coordinate)));
  const double rise = logistic(coordinate);
  return {.value = priorSd * softplus / 2,
          .derivative = priorSd * rise / 2,
          .logPrior = -softplus * softplus / 8 + coordinate - softplus,
          .priorDerivative = -softplus * rise / 4 + 1 - rise};
}

Layer::Scales Layer::scalesAt(const Vector& point) const {
  Scales scales(static_cast<std::size_t>(firstZ() - firstScale()));
  for (Index scale = 0; HalfNormal& one : scales) one = scaleAt(point, scale++);
  return scales;
}

double Layer::spread(const Vector& point, Index condition) const {
  const double omega = paired() ? scaleAt(point, omegaOf(condition)).value : 0;
  return std::hypot(scaleAt(point, tauOf(condition)).value, omega) * (population_.heavyTailed ? tWithinOneSd : 1);
}

Layer::Observer Layer::observerAt(const Vector& point, const Scales& scales, Index observer,
                                  std::vector<Group>& groups) const {
  Observer one;
  if (population_.heavyTailed) {
    one.logS = point[firstS() + observer];
    one.s = exp(one.logS);
  }
  const auto scaled = [&](Index scale) { return one.s * scales[scale].value; };
  groups.clear();
  for (const Index index : grouping_->observers()[observer]) {
    const double centre = mean(point, conditionOf(index));
    const double omega = paired() ? scaled(omegaOf(conditionOf(index))) : 0;
    const double precision = 1 + hints_.weight[index] * omega * omega;
    groups.push_back({.index = index,
                      .mean = centre,
                      .omega = omega,
                      .gap = hints_.centre[index] - centre,
                      .precision = precision,
                      .weight = hints_.weight[index] / precision,
                      .own = paired() ? point[firstE() + index] / sqrt(precision) : 0});
    one.weight += groups.back().weight;
    one.pull += groups.back().weight * groups.back().gap;
  }
  one.tau = scaled(tauOf(conditionOf(groups[0].index)));
  one.precision = 1 + one.tau * one.tau * one.weight;
  one.own = point[firstZ() + observer] / sqrt(one.precision);
  one.effect = one.tau * one.pull / one.precision + one.own;
  return one;
}

double Layer::setPredictors(const Vector& point, Eigen::Ref<Vector> predictors) const {
  if (!pooled()) {
    for (Index group = 0; group < predictors.size(); ++group) predictors[group] = mean(point, conditionOf(group));
    return 0;
  }
  const Scales scales = scalesAt(point);
  double logPrior = 0;
  for (const HalfNormal& scale : scales) logPrior += scale.logPrior;
  std::vector<Group> groups;
  for (Index at = 0; at < std::ssize(grouping_->observers()); ++at) {
    const Observer observer = observerAt(point, scales, at, groups);
    const double shift = observer.tau * observer.effect;
    logPrior -= (observer.effect * observer.effect + log(observer.precision)) / 2;
    if (population_.heavyTailed) logPrior -= 4 * observer.logS + 2 / (observer.s * observer.s);
    for (const Group& group : groups) {
      const double effect = group.effect(shift);
      predictors[group.index] = group.mean + shift + group.omega * effect;
      if (paired()) logPrior -= (effect * effect + log(group.precision)) / 2;
    }
  }
  return logPrior;
}

// The chain rule, backwards through `setPredictors`. Each `byX` is the partial derivative in x.
void Layer::addGradient(const Vector& point, const Eigen::Ref<const Vector>& partials, Vector& gradient) const {
  if (!pooled()) {
    for (Index group = 0; group < partials.size(); ++group)
      addMeanGradient(conditionOf(group), partials[group], gradient);
    return;
  }
  const Scales scales = scalesAt(point);
  for (Index at = firstScale(); const HalfNormal& scale : scales) gradient[at++] += scale.priorDerivative;
  std::vector<Group> groups;
  for (Index at = 0; at < std::ssize(grouping_->observers()); ++at) {
    const Observer observer = observerAt(point, scales, at, groups);
    const auto addScaleGradient = [&](Index scale, double byScaled) {
      const HalfNormal& unscaled = scales[scale];
      gradient[firstScale() + scale] += byScaled * observer.s * unscaled.derivative;
      if (population_.heavyTailed) gradient[firstS() + at] += byScaled * observer.s * unscaled.value;
    };
    if (population_.heavyTailed) gradient[firstS() + at] += 4 / (observer.s * observer.s) - 4;

    const double tau = observer.tau;
    const double shift = tau * observer.effect;
    double byShift = 0;
    for (const Group& group : groups) {
      const double derivative = partials[group.index];
      byShift += derivative - (group.omega * derivative - group.effect(shift)) * group.omega * group.weight;
    }
    const double byZ = tau * byShift - observer.effect;
    const double byPull = byZ * tau / observer.precision;
    const double byPrecision = -(byZ * (observer.effect - observer.own / 2) + 0.5) / observer.precision;
    addScaleGradient(
        tauOf(conditionOf(groups[0].index)),
        observer.effect * byShift + byZ * observer.pull / observer.precision + 2 * byPrecision * tau * observer.weight);
    gradient[firstZ() + at] += byZ / sqrt(observer.precision);

    for (const Group& group : groups) {
      const double derivative = partials[group.index];
      const double effect = group.effect(shift);
      const double byE = group.omega * derivative - effect;
      addMeanGradient(conditionOf(group.index), derivative - (byE * group.omega + byPull) * group.weight, gradient);
      if (!paired()) continue;
      const double byWeight = byE * group.omega * (group.gap - shift) + byPrecision * tau * tau + byPull * group.gap;
      addScaleGradient(omegaOf(conditionOf(group.index)),
                       derivative * effect + byE * group.weight * (group.gap - shift) -
                           (byE * group.own + 1 + 2 * byWeight * group.weight) * group.omega * group.weight);
      gradient[firstE() + group.index] += byE / sqrt(group.precision);
    }
  }
}

void Layer::guess(Vector& point, Eigen::Ref<Vector> variance) const {
  const double scatter = pooled() ? 0.1 : 0;
  Array precision = Array::Ones(means());
  Array pull = Array::Zero(means());
  for (Index group = 0; group < hints_.centre.size(); ++group) {
    const double weight = hints_.weight[group] / (1 + scatter * hints_.weight[group]);
    precision[conditionOf(group)] += weight;
    pull[conditionOf(group)] += weight * hints_.centre[group];
  }
  point.segment(first_, end() - first_).setZero();
  variance.segment(first_, end() - first_).setOnes();
  for (Index condition = 0; condition < means(); ++condition) {
    point[first_ + condition] = pull[condition] / precision[condition] - mean(point, condition);
    variance[first_ + condition] = 1 / precision[condition];
  }
  if (!pooled()) return;
  variance.segment(firstScale(), firstZ() - firstScale()).fill(0.1);
  variance.segment(firstS(), firstE() - firstS()).fill(0.15);
}

}  // namespace ideal
