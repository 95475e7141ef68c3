// What a patch and its surround say about paint and light, ready to draw.
#pragma once

#include <optional>

#include "lessons/bell_curve.hpp"
#include "observers/cue_observer.hpp"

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

LightnessBelief judgeLightness(const LightnessRequest& request);

}  // namespace ideal
