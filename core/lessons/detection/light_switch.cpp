#include "lessons/detection/light_switch.hpp"

#include "lessons/bell_curve.hpp"
#include "math/require.hpp"

namespace ideal {

LightSwitch lightSwitch(const LightSwitchRequest& request) {
  const DetectionStakes& stakes = request.stakes;
  requireWithin<"sensitivity">(request.sensitivity, 0.01, 10);
  requireWithin<"criterion">(request.criterion, -20, 20);
  requireWithin<"prior">(stakes.prior, 0.001, 0.999);
  requirePositive<"missCost">(stakes.miss - stakes.hit);
  requirePositive<"falseAlarmCost">(stakes.falseAlarm - stakes.correctRejection);
  requireWithin<"numberOfTrials">(request.trials, 0, 100'000);

  const DetectionTask task{.separation = request.sensitivity};
  const Detector observer{.upper = request.criterion};
  const Detector ideal = idealDetector(task, stakes.criticalRatio());
  const auto logOddsOfHigh = [&](double x) { return task.logLikelihoodRatio(x) + logit(stakes.prior); };

  const Array axis = Array::LinSpaced(121, -4, 8);
  LightSwitch result{
      .likelihoodOfLow = bellCurve(0, 1).curve,
      .likelihoodOfHigh = bellCurve(task.separation, 1).curve,
      .posteriorOfLow = tabulated(axis, [&](double x) { return logistic(-logOddsOfHigh(x)); }),
      .posteriorOfHigh = tabulated(axis, [&](double x) { return logistic(logOddsOfHigh(x)); }),
      .risks = tabulated(axis, [&](double criterion) { return stakes.risk(task.rates({.upper = criterion})); }),
      .rates = task.rates(observer),
      .risk = stakes.risk(task.rates(observer)),
      .criticalRatio = stakes.criticalRatio(),
      .idealCriterion = ideal.upper,
      .idealRisk = stakes.risk(task.rates(ideal)),
      .outcomes = Array::Zero(4)};

  Rng rng(request.seed, Purpose::simulation);
  for (int t = 0; t < request.trials; ++t) {
    const bool high = rng.bernoulli(stakes.prior);
    result.latestObservation = task.observe(high, rng);
    result.latestOutcome = (high ? 0 : 2) + (observer.saysYes(result.latestObservation) ? 0 : 1);
    ++result.outcomes[result.latestOutcome];
  }
  return result;
}

}  // namespace ideal
