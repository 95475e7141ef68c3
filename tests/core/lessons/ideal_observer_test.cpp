#include "lessons/ideal_observer/ideal_trial.hpp"
#include "lessons/ideal_observer/imperfect_knowledge.hpp"
#include "observers/mistaken_observer.hpp"
#include "observers/uncertain_observer.hpp"
#include "support.hpp"

namespace ideal {
namespace {

constexpr int trials = 40'000;

Contest contestAt(double chanceOfFirst) {
  return {.levels = {0.1, 1, 3}, .intensity = 1, .variance = 1.5, .chanceOfFirst = chanceOfFirst, .window = {-3, 5}};
}

void checkAgainstTrials(const Curve& expected, const TwoAlternativeObserver auto& observer, double chanceOfFirst) {
  Rng rng(1, Purpose::simulation);
  for (Index level = 0; level < expected.x.size(); ++level) {
    double correct = 0;
    for (int i = 0; i < trials; ++i) {
      const Trial trial = runTrial(observer, {.intensity = expected.x[level], .chanceOfFirst = chanceOfFirst}, rng);
      correct += trial.response == trial.location ? 1 : 0;
    }
    CHECK_THAT(correct / trials, withinBinomialError(expected.y[level], trials));
  }
}

}  // namespace

TEST_CASE("Bayesian observers: a mistaken one scores as its closed form says") {
  const double chance = GENERATE(0.5, 0.8);
  const auto result = wrongModel({.contest = contestAt(chance), .believedFirst = 0.5, .believedSecond = 4});
  const MistakenObserver observer{
      .variance = 1.5, .believedFirst = 0.5, .believedSecond = 4, .priorLogOdds = std::log(chance / (1 - chance))};
  checkAgainstTrials(result.observer.performance, observer, chance);
  CHECK(result.cost > 0.01);
}

TEST_CASE("Bayesian observers: an uncertain one scores as its quadrature says") {
  const double chance = GENERATE(0.2, 0.75);
  const Contest contest = contestAt(chance);
  const auto result = uncertainSignal({.contest = contest, .interleaved = contest.levels});
  const UncertainObserver observer{
      .levels = contest.levels, .variance = 1.5, .priorLogOdds = std::log(chance / (1 - chance))};
  checkAgainstTrials(result.observer.performance, observer, chance);
}

TEST_CASE("Bayesian observers: with one level to choose from, the uncertain one is the ideal") {
  const auto result = uncertainSignal({.contest = contestAt(GENERATE(0.1, 0.5, 0.7)), .interleaved = {1}});
  CHECK_THAT(result.cost, WithinAbs(0, 1e-7));
  CHECK(result.observer.boundary.y.isApprox(result.ideal.boundary.y, 1e-6));
}

TEST_CASE("Bayesian observers: impossible requests are refused by their value") {
  CHECK_THROWS_WITH(wrongModel({.contest = contestAt(0.5), .believedFirst = -2, .believedSecond = 1}),
                    ContainsSubstring(", -2)"));
  CHECK_THROWS_WITH(uncertainSignal({.contest = contestAt(0.5), .interleaved = {}}), ContainsSubstring(", 0)"));
  CHECK_THROWS_WITH(
      idealTrial(
          {.observation = {.first = 0, .second = 0}, .intensity = 1, .variance = 1, .belief = 1, .window = {0, 1}}),
      ContainsSubstring("belief"));
}

}  // namespace ideal
