#include "lessons/efficiency/frequency_of_seeing.hpp"

#include "math/require.hpp"
#include "math/roots.hpp"
#include "observers/counter.hpp"
#include "observers/detector.hpp"
#include "observers/pattern_matcher.hpp"

namespace ideal {
namespace {

constexpr Index highestCriterion = 30;
constexpr double mostPhotons = 1e6;

void check(const FrequencyOfSeeingRequest& request) {
  require<"proportionSeenMissing">(request.photons.size() == request.seen.size());
  requireWithin<"numberOfStrengths">(real(request.photons.size()), 1, 100);
  for (const double photons : request.photons) requireWithin<"numberOfPhotons">(photons, 0, mostPhotons);
  for (const double seen : request.seen) requireWithin<"proportionSeen">(seen, 0, 1);
  requirePositive<"numberOfFlashes">(request.flashes);
  requireWithin<"criterion">(request.criterion, 1, highestCriterion);
  // Below this, the strictest counter would have to catch more photons than there are.
  constexpr double lowestThreshold = highestCriterion;
  requireWithin<"threshold">(request.threshold, lowestThreshold, mostPhotons);
  requireWithin<"numberOfDarkEvents">(request.dark, 0, 100);
}

Counter counterWith(Index criterion, const FrequencyOfSeeingRequest& request) {
  // The mean that reaches a criterion half the time is less than one below it.
  const double needed = boundary(real(criterion - 1), real(criterion), 30,
                                 [=](double mean) { return poissonTail(criterion, mean) < 0.5; });
  return {
      .criterion = criterion, .share = std::max(0.0, needed - request.dark) / request.threshold, .dark = request.dark};
}

double deviance(const Counter& counter, const FrequencyOfSeeingRequest& request) {
  // A chance that has rounded to zero must not make the sum infinite.
  const auto term = [](double found, double chance) {
    return found > 0 ? found * std::log(found / std::max(chance, 1e-16)) : 0;
  };
  double sum = 0;
  for (std::size_t c = 0; c < request.photons.size(); ++c) {
    const double chance = counter.chanceOfYes(request.photons[c]);
    sum += term(request.seen[c], chance) + term(1 - request.seen[c], 1 - chance);
  }
  return 2 * sum * request.flashes;
}

}  // namespace

FrequencyOfSeeing frequencyOfSeeing(const FrequencyOfSeeingRequest& request) {
  check(request);
  Curve misfits{.x = Array(highestCriterion), .y = Array(highestCriterion)};
  for (Index i = 0; i < highestCriterion; ++i) {
    const Counter candidate = counterWith(i + 1, request);
    misfits.x[i] = candidate.share;
    misfits.y[i] = deviance(candidate, request);
  }
  const Index best = argMax(-misfits.y);
  const Counter counter = counterWith(request.criterion, request);
  const Array photons = request.threshold * Array::LinSpaced(121, -3, 3).exp();
  return {.curve = tabulated(photons, [&](double mean) { return counter.chanceOfYes(mean); }),
          .share = counter.share,
          .misfit = deviance(counter, request),
          .misfits = misfits,
          .bestCriterion = static_cast<int>(best + 1),
          .bestShare = misfits.x[best]};
}

TwoFlashes twoFlashes(const TwoFlashesRequest& request) {
  requireWithin<"dimFlash">(request.dim, 0, mostPhotons);
  requirePositive<"flashDifference">(request.bright - request.dim);
  requireWithin<"dimFlashesSeen">(request.seenDim, 0.001, 0.999);
  requireWithin<"brightFlashesSeen">(request.seenBright, request.seenDim, 0.999);
  const double sensitivity = sensitivityFrom({.hits = request.seenBright, .falseAlarms = request.seenDim});
  const double ideal = countingSensitivity(request.dim, request.bright);
  return {.sensitivity = sensitivity, .idealSensitivity = ideal, .efficiency = efficiencyFrom(sensitivity, ideal)};
}

}  // namespace ideal
