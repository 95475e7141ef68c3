#include "lessons/efficiency/added_noise.hpp"

#include "math/require.hpp"
#include "observers/detector.hpp"

namespace ideal {
namespace {

constexpr double mostNoise = 10;

void check(const ObserverLimits& limits) {
  requireWithin<"calculationEfficiency">(limits.calculation, 0.001, 1);
  requireWithin<"equivalentNoise">(limits.equivalentNoise, 0, 1000);
}

/// Runs 2AFC at the true threshold, as a staircase would come to, and scales that energy by the d′ that it finds.
double measuredThreshold(double threshold, Rng& rng) {
  constexpr int trials = 5000;
  const double chance = forcedChoiceScore(1);
  int correct = 0;
  for (int t = 0; t < trials; ++t) correct += rng.bernoulli(chance) ? 1 : 0;
  return threshold / std::pow(forcedChoiceSensitivity(real(correct) / trials), 2);
}

}  // namespace

AddedNoise addedNoise(const AddedNoiseRequest& request) {
  const ObserverLimits& model = request.model;
  check(model);
  check(request.tested);
  requireWithin<"addedNoise">(request.variance, 0, 1000);
  Rng rng(request.seed, Purpose::simulation);
  const auto evenly = [](Index count, double from = 0) -> Array { return Array::LinSpaced(count, from, mostNoise); };
  return {
      .thresholds = tabulated(evenly(2, -model.equivalentNoise), [&](double at) { return model.thresholdEnergy(at); }),
      .idealThresholds = tabulated(evenly(2), [](double at) { return ObserverLimits{}.thresholdEnergy(at); }),
      .measuredThresholds =
          tabulated(evenly(6), [&](double at) { return measuredThreshold(request.tested.thresholdEnergy(at), rng); }),
      .transductions = tabulated(evenly(101), [&](double at) { return model.transduction(at); }),
      .efficiencies = tabulated(evenly(101), [&](double at) { return model.efficiency(at); }),
      .threshold = model.thresholdEnergy(request.variance),
      .transduction = model.transduction(request.variance),
      .efficiency = model.efficiency(request.variance)};
}

}  // namespace ideal
