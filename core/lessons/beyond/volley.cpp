#include "lessons/beyond/volley.hpp"

#include "math/poisson.hpp"
#include "math/require.hpp"
#include "observers/population.hpp"

namespace ideal {

Volley fireVolley(const VolleyRequest& request) {
  const auto& [state, gain, width, seed] = request;
  // Within these limits the tuning curves add up to a constant, near enough, wherever the likelihood is not tiny.
  requireWithin<"direction">(state, -20, 20);
  requireWithin<"tuningWidth">(width, 5, 12);
  requireWithin<"gain">(gain, 0, 500);

  const Population population{.preferred = Array::LinSpaced(25, -60, 60), .width = width, .gain = gain};
  Rng rng(seed, Purpose::simulation);
  Volley volley{};
  volley.preferred = population.preferred;
  volley.meanCounts = population.preferred.unaryExpr([&](double at) { return population.meanCount(at, state); });
  volley.counts = volley.meanCounts;
  for (double& count : volley.counts) count = real(drawPoisson(count, rng));
  volley.spikes = volley.counts.sum();
  volley.tuning.x = Array::LinSpaced(41, -4 * width, 4 * width);
  volley.tuning.y = volley.tuning.x.unaryExpr([&](double at) { return population.meanCount(0, at); });
  if (volley.spikes > 0)
    volley.likelihood = bellCurve(population.likelihoodMean(volley.counts), population.likelihoodSd(volley.spikes));
  return volley;
}

}  // namespace ideal
