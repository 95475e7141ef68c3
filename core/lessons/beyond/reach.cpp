#include "lessons/beyond/reach.hpp"

#include "math/require.hpp"
#include "math/special.hpp"
#include "observers/reacher.hpp"

namespace ideal {
namespace {

struct Costs {
  double effort;
  double miss;
};

/// Exact: the filter's variance doesn't depend on what is seen, and whatever variance an observation takes from the
/// filter's error reappears as variance of its estimate.
Costs expectedCosts(const ReachRequest& task, double price) {
  KalmanFilter filter{.motorSd = task.motorSd, .visualSd = task.visualSd};
  double squaredGap = task.target * task.target;
  double effort = 0;
  for (int t = 0; t < task.steps; ++t) {
    const double share = shareToClose(task.steps - t, price);
    effort += share * share * squaredGap;
    filter.predict(0);
    const double predictedVariance = filter.sd * filter.sd;
    const double weight = t < task.litSteps ? filter.correct(0) : 0;
    squaredGap = (1 - share) * (1 - share) * squaredGap + weight * predictedVariance;
  }
  return {.effort = effort, .miss = std::sqrt(squaredGap + filter.sd * filter.sd)};
}

Curve tradeOff(const ReachRequest& task) {
  constexpr Index points = 61;
  Curve curve{.x = Array(points), .y = Array(points)};
  for (Index i = 0; i < points; ++i) {
    const Costs costs = expectedCosts(task, 0.01 * std::pow(1.2, real(i)));
    curve.x[i] = costs.effort;
    curve.y[i] = costs.miss;
  }
  return curve;
}

}  // namespace

Reach steerReach(const ReachRequest& request) {
  const auto& [target, steps, litSteps, price, motorSd, visualSd, seed] = request;
  requireWithin<"target">(target, -1e3, 1e3);
  requireWithin<"numberOfSteps">(steps, 1, 1000);
  requireWithin<"numberOfLitSteps">(litSteps, 0, steps);
  requireWithin<"priceOfEffort">(price, 0, 1e6);
  requireWithin<"motorNoise">(motorSd, 0, 1e3);
  requireWithin<"visualNoise">(visualSd, 1e-3, 1e3);

  // Separate streams, so that the same jolts strike the hand whenever the lights go out.
  Rng muscles(seed, Purpose::simulation, 0);
  Rng eyes(seed, Purpose::simulation, 1);
  KalmanFilter filter{.motorSd = motorSd, .visualSd = visualSd};
  Reach reach{};
  Array sds = Array::Zero(steps + 1);
  reach.hand = reach.estimate = sds;
  reach.commands = Array::Zero(steps);
  reach.observations = reach.weights = Array::Zero(litSteps);
  for (int t = 0; t < steps; ++t) {
    reach.commands[t] = shareToClose(steps - t, price) * (target - filter.mean);
    reach.hand[t + 1] = reach.hand[t] + reach.commands[t] + motorSd * muscles.normal();
    filter.predict(reach.commands[t]);
    if (t < litSteps) {
      reach.observations[t] = reach.hand[t + 1] + visualSd * eyes.normal();
      reach.weights[t] = filter.correct(reach.observations[t]);
    }
    reach.estimate[t + 1] = filter.mean;
    sds[t + 1] = filter.sd;
  }
  reach.low = reach.estimate + normalQuantile(0.025) * sds;
  reach.high = reach.estimate + normalQuantile(0.975) * sds;
  const Costs costs = expectedCosts(request, price);
  reach.effort = costs.effort;
  reach.miss = costs.miss;
  reach.tradeOff = tradeOff(request);
  return reach;
}

}  // namespace ideal
