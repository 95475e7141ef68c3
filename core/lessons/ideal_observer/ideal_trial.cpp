#include "lessons/ideal_observer/ideal_trial.hpp"

#include "math/normal.hpp"
#include "math/require.hpp"
#include "observers/ideal_observer.hpp"

namespace ideal {

IdealTrial idealTrial(const IdealTrialRequest& request) {
  const Observation x = request.observation;
  const double intensity = request.intensity;
  requireWithin<"firstObservation">(x.first, -1e6, 1e6);
  requireWithin<"secondObservation">(x.second, -1e6, 1e6);
  requireWithin<"intensity">(intensity, 1e-6, 1e6);
  requireWithin<"variance">(request.variance, 1e-6, 1e6);
  requireWithin<"belief">(request.belief, 1e-6, 1 - 1e-6);
  requirePositive<"widthOfWindow">(request.window[1] - request.window[0]);

  const double sd = sqrt(request.variance);
  const Array along = Array::LinSpaced(161, request.window[0], request.window[1]);
  const auto curveAround = [&](double mean) {
    return Curve{.x = along, .y = along.unaryExpr([&](double at) { return normalDensity(at, mean, sd); })};
  };
  const auto heightsAt = [&](double at) {
    return IdealTrial::Heights{.signal = normalDensity(at, intensity, sd), .noise = normalDensity(at, 0, sd)};
  };

  const IdealObserver observer{.variance = request.variance, .priorLogOdds = logit(request.belief)};
  const double logOdds = observer.posteriorLogOdds(x, intensity);
  const double logLikelihoodRatio = logOdds - observer.priorLogOdds;
  return {.signal = curveAround(intensity),
          .noise = curveAround(0),
          .first = heightsAt(x.first),
          .second = heightsAt(x.second),
          .priorLogOdds = observer.priorLogOdds,
          .logLikelihoodRatio = logLikelihoodRatio,
          .posteriorLogOdds = logOdds,
          .likelihood = logistic(logLikelihoodRatio),
          .posterior = logistic(logOdds),
          .response = static_cast<int>(observer.decide(x, intensity)),
          .bias = -request.variance * observer.priorLogOdds / intensity};
}

}  // namespace ideal
