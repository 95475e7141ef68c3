#include "lessons/detection/roc.hpp"

#include "lessons/bell_curve.hpp"
#include "math/require.hpp"
#include "math/roots.hpp"

namespace ideal {
namespace {

/// From cautious to eager, far enough each way that the curve reaches its corners.
Array sweptCriteria(const DetectionTask& task) {
  const double reach = 4 * task.spread;
  return Array::LinSpaced(97, std::max(4.0, task.separation + reach), std::min(-4.0, task.separation - reach));
}

/// No rule with so few false alarms has more hits (Neyman and Pearson's lemma).
Detector idealWith(double falseAlarms, const DetectionTask& task) {
  const auto detectorAt = [&](double logRatio) { return idealDetector(task, std::exp(logRatio)); };
  return detectorAt(
      boundary(-256, 256, 44, [&](double logRatio) { return detectorAt(logRatio).chanceOfYes(0, 1) > falseAlarms; }));
}

int correctInForcedChoice(const DetectionTask& task, int trials, Seed seed) {
  Rng rng(seed, Purpose::simulation);
  int correct = 0;
  for (int t = 0; t < trials; ++t) {
    const double withSignal = task.observe(true, rng);
    if (withSignal > task.observe(false, rng)) ++correct;
  }
  return correct;
}

}  // namespace

Curve rocCurve(const DetectionTask& task) {
  const Array criteria = sweptCriteria(task);
  return {.x = tabulated(criteria, [&](double at) { return task.rates({.upper = at}).falseAlarms; }).y,
          .y = tabulated(criteria, [&](double at) { return task.rates({.upper = at}).hits; }).y};
}

Roc roc(const RocRequest& request) {
  requireWithin<"separation">(request.separation, 0.01, 5);
  requireWithin<"spread">(request.spread, 0.5, 3);
  requireWithin<"criterion">(request.criterion, -5, 8);
  requireWithin<"numberOfTrials">(request.trials, 0, 100'000);
  const DetectionTask task{.separation = request.separation, .spread = request.spread};
  const Array criteria = sweptCriteria(task);
  const Curve curve = rocCurve(task);
  const DetectionRates rates = task.rates({.upper = request.criterion});
  const DetectionRates zRates{.hits = (task.separation - request.criterion) / task.spread,
                              .falseAlarms = -request.criterion};
  const Detector ideal = idealWith(rates.falseAlarms, task);
  return {.noise = bellCurve(0, 1).curve,
          .signal = bellCurve(task.separation, task.spread).curve,
          .curve = curve,
          .zCurve = {.x = -criteria, .y = (task.separation - criteria) / task.spread},
          .rates = rates,
          .zRates = zRates,
          .sensitivity = zRates.hits - zRates.falseAlarms,
          .area = normalCdf(task.separation / std::hypot(1, task.spread)),
          .correct = correctInForcedChoice(task, request.trials, request.seed),
          .ideal = ideal,
          .idealHits = task.rates(ideal).hits,
          .idealCurve = tabulated(curve.x, [&](double rate) { return task.rates(idealWith(rate, task)).hits; })};
}

}  // namespace ideal
