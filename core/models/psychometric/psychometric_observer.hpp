#pragma once

#include "math/counts.hpp"
#include "math/defaulted.hpp"
#include "math/require.hpp"
#include "models/beta_binomial_likelihood.hpp"
#include "models/psychometric/psychometric_curve.hpp"

namespace ideal {

/// An observer known only by their curve: a rising cumulative normal on a linear axis.
struct PsychometricObserver {
  static constexpr PsychometricCurve shape{
      .sigmoid = Sigmoid::normal, .axis = Axis::linear, .falling = false, .tied = false};

  double threshold = 0;
  double width = 1;
  Defaulted<double> floor = 0.5;
  Defaulted<double> ceiling = 0.98;
  Defaulted<double> overdispersion = 0;
};

inline void validate(const PsychometricObserver& observer) {
  requireWithin<"threshold">(observer.threshold, -1e6, 1e6);
  requireWithin<"width">(observer.width, 1e-6, 1e6);
  requireWithin<"floor">(observer.floor, 0, 0.5);
  requireWithin<"ceiling">(observer.ceiling, 0.51, 1);
  requireWithin<"overdispersion">(observer.overdispersion, 0, 0.99);
}

inline double chanceAt(const PsychometricObserver& observer, double level) {
  const auto [threshold, width, floor, ceiling, overdispersion] = observer;
  return PsychometricObserver::shape.curve<double>({threshold, width, floor, ceiling, overdispersion})({.level = level})
      .correct();
}

inline Cell runBlock(const PsychometricObserver& observer, double level, int trials, Rng& rng) {
  const double correct = drawCount(trials, chanceAt(observer, level), blockSpread(observer.overdispersion), rng);
  return {.level = level, .correct = correct, .trials = real(trials)};
}

}  // namespace ideal
