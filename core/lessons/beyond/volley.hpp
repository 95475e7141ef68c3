// One volley of spikes from a population, and the likelihood that it carries.
#pragma once

#include <optional>

#include "lessons/bell_curve.hpp"
#include "math/poisson.hpp"
#include "math/random.hpp"
#include "math/require.hpp"
#include "observers/population.hpp"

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

inline Volley fireVolley(const VolleyRequest& request) {
  const auto& [state, gain, width, seed] = request;
  // Within these limits the tuning curves add up to a constant, near enough, wherever the likelihood is not tiny.
  requireWithin<"direction">(state, -20, 20);
  requireWithin<"tuningWidth">(width, 5, 12);
  requireWithin<"gain">(gain, 0, 500);

  const NeuralPopulation population{.preferred = Array::LinSpaced(25, -60, 60), .width = width, .gain = gain};
  Rng rng(seed, Purpose::simulation);
  Volley volley{};
  volley.preferred = population.preferred;
  volley.meanCounts = population.preferred.unaryExpr([&](double at) { return population.meanCount(at, state); });
  volley.counts = volley.meanCounts;
  for (double& count : volley.counts) count = real(drawPoisson(count, rng));
  volley.spikes = volley.counts.sum();
  volley.tuning =
      tabulated(Array::LinSpaced(41, -4 * width, 4 * width), [&](double at) { return population.meanCount(0, at); });
  if (volley.spikes > 0)
    volley.likelihood = bellCurve(population.likelihoodMean(volley.counts), population.likelihoodSd(volley.spikes));
  return volley;
}

}  // namespace ideal
