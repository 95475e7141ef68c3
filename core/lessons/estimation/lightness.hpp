// What a patch and its surround say about paint and light, ready to draw.
#pragma once

#include <cmath>
#include <numbers>
#include <optional>

#include "diagnostics/summary.hpp"
#include "lessons/bell_curve.hpp"
#include "observers/cue_observer.hpp"
#include "observers/lightness_observer.hpp"

namespace ideal {

struct LightnessRequest {
  Cue patch;
  /// Its paint is known, so it is a cue to the light alone.
  std::optional<Cue> surround;
  double paintSd;
  double lightSd;
};

struct LightnessBelief {
  BellCurve paint;
  BellCurve light;
  double correlation;
  /// Encloses 95% of the joint posterior: paint in x, light in y.
  Curve outline;
};

/// Two cosines trace an ellipse, and the cosine of the lag between them is its correlation.
inline Curve outlineOf(const PaintAndLight& belief) {
  constexpr Index points = 97;
  const double radius = std::sqrt(-2 * std::log(1 - intervalMass));
  const Array angles = Array::LinSpaced(points, 0, 2 * std::numbers::pi);
  const auto swing = [&](Cue cause, double lag) -> Array {
    return cause.mean + radius * cause.sd * (angles - lag).cos();
  };
  return {.x = swing(belief.paint, 0), .y = swing(belief.light, std::acos(belief.correlation))};
}

inline LightnessBelief judgeLightness(const LightnessRequest& request) {
  const Cue paint{.mean = 0, .sd = request.paintSd};
  Cue light{.mean = 0, .sd = request.lightSd};
  requireCue(message<"patch">(), request.patch);
  requireCue(message<"paint">(), paint);
  requireCue(message<"light">(), light);
  if (request.surround) {
    requireCue(message<"surround">(), *request.surround);
    light = combined(light, *request.surround);
  }
  const PaintAndLight belief = afterSeeingPatch(request.patch, paint, light);
  return {.paint = bellCurve(belief.paint.mean, belief.paint.sd),
          .light = bellCurve(belief.light.mean, belief.light.sd),
          .correlation = belief.correlation,
          .outline = outlineOf(belief)};
}

}  // namespace ideal
