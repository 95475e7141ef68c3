#include "lessons/estimation/cue_experiments.hpp"

#include <cmath>

#include "math/arrays.hpp"

namespace ideal {
namespace {

constexpr Index degrees = 90;

BellCurve curveOf(Cue cue) { return bellCurve(cue.mean, cue.sd); }

/// With a bin for each degree.
Curve histogramOf(const Array& slants, int plannedTrials) {
  return {.x = binCentres({0, degrees}, degrees), .y = binned(slants, 0, 1, degrees, 1 / real(plannedTrials))};
}

void validate(const CueTrialsRequest& request) {
  requireCue(message<"texture">(), {.mean = request.shown.texture, .sd = request.observer.textureSd});
  requireCue(message<"stereo">(), {.mean = request.shown.stereo, .sd = request.observer.stereoSd});
  requireCue(message<"prior">(), request.observer.prior);
  requireWithin<"numberOfTrialsPlanned">(request.plannedTrials, 1, 100'000);
  requireWithin<"numberOfTrials">(request.trials, 1, request.plannedTrials);
}

}  // namespace

CueIntegration integrateCues(const CuesRequest& request) {
  const auto& [texture, stereo, prior] = request;
  requireCue(message<"texture">(), texture);
  requireCue(message<"stereo">(), stereo);
  if (prior) requireCue(message<"prior">(), *prior);
  const Cue likelihood = combined(texture, stereo);
  const Cue posterior = prior ? combined(*prior, likelihood) : likelihood;
  const auto blendSd = [&](double weight) {
    return std::hypot(weight * request.texture.sd, (1 - weight) * request.stereo.sd);
  };
  return {.texture = curveOf(texture),
          .stereo = curveOf(stereo),
          .prior = prior ? std::optional(curveOf(*prior)) : std::nullopt,
          .posterior = curveOf(posterior),
          .textureWeight = texture.weightIn(posterior),
          .stereoWeight = stereo.weightIn(posterior),
          .priorWeight = prior ? prior->weightIn(posterior) : 0,
          .blends = tabulated(Array::LinSpaced(51, 0, 1), blendSd),
          .bestBlendWeight = texture.weightIn(likelihood),
          .bestBlendSd = likelihood.sd,
          .evenBlendSd = blendSd(0.5)};
}

SlantReports reportSlants(const CueTrialsRequest& request) {
  validate(request);
  const auto& [observer, shown, trials, plannedTrials, seed] = request;
  Rng rng(seed, Purpose::simulation);
  Array measurements(trials);
  Array estimates(trials);
  SlantCues seen{};
  for (int t = 0; t < trials; ++t) {
    seen = observer.see(shown, rng);
    measurements[t] = observer.likelihood(seen).mean;
    estimates[t] = observer.posterior(seen).mean;
  }
  return {.measurements = curveOf(observer.likelihood(shown)),
          .estimates = curveOf(observer.responses(shown)),
          .measurementHistogram = histogramOf(measurements, plannedTrials),
          .estimateHistogram = histogramOf(estimates, plannedTrials),
          .measurement = observer.likelihood(seen).mean,
          .posterior = curveOf(observer.posterior(seen))};
}

SlantComparisons compareSlants(const CueTrialsRequest& request) {
  validate(request);
  const auto& [observer, standard, trials, plannedTrials, seed] = request;
  constexpr Index levels = 11;
  constexpr double reach = 20;
  const double middle = (standard.texture + standard.stereo) / 2;
  Curve simulated{.x = Array::LinSpaced(levels, middle - reach, middle + reach), .y = Array::Zero(levels)};
  for (Index c = 0; c < levels; ++c) {
    Rng rng(seed, Purpose::simulation, c);
    const SlantCues comparison{.texture = simulated.x[c], .stereo = simulated.x[c]};
    for (int t = 0; t < trials; ++t) simulated.y[c] += observer.judgesMoreSlanted(comparison, standard, rng) ? 1 : 0;
  }
  simulated.y /= trials;

  const auto psychometricFunction = [](Cue cue) {
    return tabulated(Array::LinSpaced(degrees + 1, 0, degrees),
                     [=](double slant) { return SlantDiscrimination::against(cue).chanceMoreSlanted(slant); });
  };
  return {.predicted = SlantDiscrimination::against(observer.likelihood(standard)),
          .both = psychometricFunction(observer.likelihood(standard)),
          .textureAlone = psychometricFunction({.mean = standard.texture, .sd = observer.textureSd}),
          .stereoAlone = psychometricFunction({.mean = standard.stereo, .sd = observer.stereoSd}),
          .simulated = simulated};
}

}  // namespace ideal
