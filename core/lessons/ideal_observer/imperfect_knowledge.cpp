#include "lessons/ideal_observer/imperfect_knowledge.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/design/simulation.hpp"
#include "math/normal.hpp"
#include "math/require.hpp"
#include "math/roots.hpp"
#include "observers/ideal_observer.hpp"
#include "observers/mistaken_observer.hpp"
#include "observers/uncertain_observer.hpp"

namespace ideal {
namespace {

/// Standard deviations, past which a normal distribution holds nothing that matters here.
constexpr double reachInSds = 7;

void validateLevels(const std::vector<double>& levels, double variance) {
  requireWithin<"numberOfLevels">(real(levels.size()), 1, 200);
  for (const double level : levels) requireWithin<"intensityInNoiseSds">(level / sqrt(variance), 1e-6, 100);
}

void validate(const Contest& contest) {
  requireWithin<"variance">(contest.variance, 1e-6, 1e6);
  validateLevels(contest.levels, contest.variance);
  validateLevels({contest.intensity}, contest.variance);
  requireWithin<"chanceOfFirst">(contest.chanceOfFirst, 1e-6, 1 - 1e-6);
  requirePositive<"widthOfWindow">(contest.window[1] - contest.window[0]);
}

/// For each first observation, the second one above which the observer names the second location.
Curve boundaryOf(const TwoAlternativeObserver auto& observer, double intensity, const Array& firsts, Interval within) {
  return tabulated(firsts, [&](double first) {
    return boundary(within[0], within[1], 28, [&](double second) {
      return observer.decide({.first = first, .second = second}, intensity) == Location::first;
    });
  });
}

Contestant contestant(const Contest& contest, const TwoAlternativeObserver auto& observer, const auto& correctAt) {
  const auto [low, high] = contest.window;
  // Far outside the window, so that a steep boundary leaves it at the right angle.
  const double margin = 10 * (high - low);
  return {.performance = tabulated(arrayOf(contest.levels), correctAt),
          .correct = correctAt(contest.intensity),
          .boundary =
              boundaryOf(observer, contest.intensity, Array::LinSpaced(81, low, high), {low - margin, high + margin})};
}

ContestResult againstIdeal(const Contest& contest, Contestant observer) {
  const Named<double> parameters{{"variance", contest.variance}, {"belief", contest.chanceOfFirst}};
  const auto correctAt = [&](double level) { return chanceCorrect("ideal", parameters, level, contest.chanceOfFirst); };
  const IdealObserver best{.variance = contest.variance, .priorLogOdds = logit(contest.chanceOfFirst)};
  const double cost = correctAt(contest.intensity) - observer.correct;
  return {.ideal = contestant(contest, best, correctAt), .observer = std::move(observer), .cost = cost};
}

}  // namespace

ContestResult wrongModel(const WrongModelRequest& request) {
  const Contest& contest = request.contest;
  validate(contest);
  requireWithin<"firstBelievedVariance">(request.believedFirst, 1e-6, 1e6);
  requireWithin<"secondBelievedVariance">(request.believedSecond, 1e-6, 1e6);
  const MistakenObserver observer{.variance = contest.variance,
                                  .believedFirst = request.believedFirst,
                                  .believedSecond = request.believedSecond,
                                  .priorLogOdds = logit(contest.chanceOfFirst)};

  // Its log odds are linear in the observations, and so are normally distributed.
  const auto correctAt = [&](double level) {
    const double sd =
        level * sqrt(contest.variance) * std::hypot(1 / observer.believedFirst, 1 / observer.believedSecond);
    const double ifFirst = observer.posteriorLogOdds({.first = level, .second = 0}, level);
    const double ifSecond = observer.posteriorLogOdds({.first = 0, .second = level}, level);
    return contest.chanceOfFirst * normalCdf(ifFirst / sd) + (1 - contest.chanceOfFirst) * normalCdf(-ifSecond / sd);
  };
  return againstIdeal(contest, contestant(contest, observer, correctAt));
}

ContestResult uncertainSignal(const UncertainSignalRequest& request) {
  const Contest& contest = request.contest;
  validate(contest);
  validateLevels(request.interleaved, contest.variance);
  const auto believing = [&](double belief) {
    return UncertainObserver{
        .levels = request.interleaved, .variance = contest.variance, .priorLogOdds = logit(belief)};
  };

  // Calling the likelier location the first changes no score, and keeps the boundary's slope below 1, so that a
  // coarse sum along it is accurate.
  const double likelier = std::max(contest.chanceOfFirst, 1 - contest.chanceOfFirst);
  const double sd = sqrt(contest.variance);
  const double step = sd / 6;
  const Interval range{-reachInSds * sd,
                       std::max(std::ranges::max(contest.levels), contest.intensity) + reachInSds * sd};
  const auto steps = static_cast<Index>(std::ceil((range[1] - range[0]) / step));
  const Array firsts = Array::LinSpaced(steps + 1, range[0], range[0] + real(steps) * step);
  const Array turns = boundaryOf(believing(likelier), contest.intensity, firsts, range).y;

  const auto saysFirst = [&](Observation mean) {
    double chance = 0;
    for (Index i = 0; i <= steps; ++i)
      chance += step * normalDensity(firsts[i], mean.first, sd) * normalCdf((turns[i] - mean.second) / sd);
    return chance;
  };
  const auto correctAt = [&](double level) {
    return likelier * saysFirst({.first = level, .second = 0}) +
           (1 - likelier) * (1 - saysFirst({.first = 0, .second = level}));
  };
  return againstIdeal(contest, contestant(contest, believing(contest.chanceOfFirst), correctAt));
}

}  // namespace ideal
