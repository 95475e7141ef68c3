// One volley of spikes from a population, and the likelihood that it carries.
#pragma once

#include <optional>

#include "lessons/bell_curve.hpp"
#include "math/random.hpp"

namespace ideal {

struct VolleyRequest {
  double state;
  double gain;
  double width;
  Seed seed;
};

struct Volley {
  /// For each neuron.
  Array preferred;
  Array meanCounts;
  Array counts;
  double spikes;
  /// Of the neuron that prefers 0. The others' are shifted copies.
  Curve tuning;
  /// Scaled to unit area. With no spikes it is flat, and left out.
  std::optional<BellCurve> likelihood;
};

Volley fireVolley(const VolleyRequest& request);

}  // namespace ideal
