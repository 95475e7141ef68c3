#include <algorithm>

#include "analysis/design/level_choice.hpp"
#include "lessons/real_data/curve_experiments.hpp"
#include "support.hpp"

namespace ideal {
namespace {

constexpr PsychometricObserver typical{.threshold = 10, .width = 8};

std::vector<double> suggestedFor(const PsychometricObserver& guess, double thresholdSd) {
  const Array levels = guess.threshold + Array::LinSpaced(81, -20, 20);
  return suggestLevels({.guess = guess,
                        .thresholdSd = thresholdSd,
                        .floorIsFree = false,
                        .blocks = 6,
                        .trials = 50,
                        .candidates = {levels.begin(), levels.end()}});
}

}  // namespace

TEST_CASE("real data: the width spans 5% to 95% of the rise, and the threshold is half way") {
  const Array chances = observerCurve({.observer = typical, .levels = {6, 10, 14}}).y;
  CHECK_THAT(chances[0], WithinRel(0.5 + 0.05 * 0.48, 1e-7));
  CHECK_THAT(chances[1], WithinRel(0.74, 1e-7));
  CHECK_THAT(chances[2], WithinRel(0.5 + 0.95 * 0.48, 1e-7));
}

TEST_CASE("real data: a block's count has the beta-binomial's mean and variance") {
  constexpr int blocks = 20'000;
  for (const double overdispersion : {0.0, 0.3}) {
    Rng rng(1, Purpose::simulation);
    const PsychometricObserver observer{.threshold = 10, .width = 8, .overdispersion = overdispersion};
    Array errors(blocks);
    for (double& error : errors) error = runBlock(observer, 10, 40, rng).correct - 40 * 0.74;
    const double variance = 40 * 0.74 * 0.26 * (1 + 39 * overdispersion * overdispersion);
    CHECK(std::abs(errors.mean()) < 4 * std::sqrt(variance / blocks));
    const Array excess = errors.square() - variance;
    CHECK(std::abs(excess.mean()) < 4 * std::sqrt(excess.square().mean() / blocks));
    CHECK_THAT(blockWorth({.trials = 40, .overdispersion = overdispersion}),
               WithinRel(0.74 * 0.26 / (variance / 1600), 1e-12));
  }
}

TEST_CASE("real data: a person's threshold is the same in any design") {
  const auto thresholdOf = [](int person, int trials) {
    return runBlocks({.observer = typical, .levels = {5}, .trials = trials, .person = person, .thresholdSd = 2})
        .threshold;
  };
  CHECK(thresholdOf(3, 10) == thresholdOf(3, 99));
  CHECK(thresholdOf(3, 10) != thresholdOf(4, 10));
}

TEST_CASE("real data: a three-down staircase with small steps scores Levitt's 79.4%") {
  constexpr int trials = 10'000;
  const StaircaseRun run =
      runStaircase({.observer = typical, .start = 10.7, .step = 0.05, .run = 3, .trials = trials, .seed = 1});
  double correct = 0;
  for (const Cell& cell : run.cells) correct += cell.correct;
  CHECK(std::abs(correct / trials - 0.794) < 4 * std::sqrt(0.794 * 0.206 / trials));
  CHECK_THAT(chanceAt(typical, run.targetLevel), WithinRel(0.7937005, 1e-6));
}

TEST_CASE("real data: suggested levels move with the guess, and spread with doubt") {
  const std::vector<double> levels = suggestedFor(typical, 1);
  std::vector<double> shifted = suggestedFor({.threshold = 12, .width = 8}, 1);
  for (double& level : shifted) level -= 2;
  CHECK(shifted == levels);
  CHECK(suggestedFor(typical, 4).front() < levels.front());
  CHECK(std::ranges::count_if(levels, [](double level) { return level > 6 && level < 14; }) >= 4);
}

TEST_CASE("real data: impossible observers and staircases are refused") {
  CHECK_THROWS(runBlocks({.observer = {.threshold = 1, .width = 0}, .levels = {1}, .trials = 1}));
  CHECK_THROWS(runStaircase({.observer = typical, .start = 0, .step = 1, .run = 1, .trials = 1, .seed = 1}));
}

}  // namespace ideal
