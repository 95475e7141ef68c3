// A surface's depth, filled in across a gap by passing messages.
#pragma once

#include <optional>

#include "lessons/bell_curve.hpp"
#include "math/random.hpp"

namespace ideal {

struct SurfaceRequest {
  int patches;
  /// How many patches in the middle have no observation.
  int gap;
  double noiseSd;
  /// The standard deviation that the observer expects of the step in depth between neighbours.
  double roughness;
  int rounds;
  /// The patch whose messages are wanted, counted from 1.
  int watched;
  Seed seed;
};

struct Surface {
  /// Patches in x, counted from 1, and depths in y.
  Curve observations;
  /// The patches that have heard anything, and the mean and central 95% of each one's belief.
  Array informed;
  Array mean;
  Array low;
  Array high;
  /// The posterior mean, which beliefs reach once news has crossed the whole row.
  Array exact;
  /// Of the watched patch. A flat curve is left out.
  std::optional<BellCurve> own;
  std::optional<BellCurve> fromLeft;
  std::optional<BellCurve> fromRight;
  std::optional<BellCurve> belief;
};

Surface fillSurface(const SurfaceRequest& request);

}  // namespace ideal
