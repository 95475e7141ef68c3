#include "analysis/design/simulated_likelihood.hpp"
#include "support.hpp"

namespace ideal {
namespace {

struct Subject {
  std::string model;
  Named<double> parameters;
  reference::Observer observer;
};

std::vector<Subject> subjects() {
  return {{"sdt", {{"variance", 2}}, {.variance = 2}},
          {"trial", {{"variance", 0.5}, {"bias", 0.6}, {"lapse", 0.2}}, {.variance = 0.5, .bias = 0.6, .lapse = 0.2}},
          {"ideal", {{"variance", 2}}, {.variance = 2}},
          {"ideal", {{"belief", 0.75}}, {.belief = 0.75}},
          {"ideal", {{"variance", 3}, {"belief", 0.4}, {"lapse", 0.1}}, {.variance = 3, .belief = 0.4, .lapse = 0.1}}};
}

Array idealPerformance(double belief, const std::vector<double>& levels, double chanceOfFirst = 0.5) {
  return performance(
             {.model = "ideal", .levels = levels, .parameters = {{"belief", belief}}, .chanceOfFirst = chanceOfFirst})
      .y;
}

}  // namespace

TEST_CASE("simulated trials and exact curves follow the equations, at intensity 0 and at unequal odds too") {
  constexpr int trials = 20'000;
  const std::vector<double> levels{0, 0.5, 2};
  const double first = GENERATE(0.5, 0.8);
  for (const auto& [model, parameters, observer] : subjects()) {
    CAPTURE(model, parameters, first);
    const SimulationRequest design{
        .model = model, .levels = levels, .trials = trials, .parameters = parameters, .chanceOfFirst = first};
    const Cells cells = finish<Simulation>(design).cells;
    REQUIRE(cells.size() == 2 * levels.size());
    for (const Cell& cell : cells) {
      CAPTURE(cell.level, cell.location);
      CHECK_THAT(cell.trials / trials, withinBinomialError(cell.location == 1 ? first : 1 - first, trials));
      const double chance = observer.chance(cell.level, cell.location);
      CHECK_THAT(cell.correct / cell.trials, withinBinomialError(chance, cell.trials));
    }
    const auto [x, y] =
        performance({.model = model, .levels = levels, .parameters = parameters, .chanceOfFirst = first});
    for (Index i = 0; i < x.size(); ++i)
      CHECK_THAT(y[i], WithinAbs(std::lerp(observer.chance(x[i], 2), observer.chance(x[i], 1), first), 1e-12));
  }
}

TEST_CASE("recorded trials hold the signal, the noise, the decision and the lapses that the counts came from") {
  constexpr int count = 10'000;
  const auto result = finish<Simulation>(SimulationRequest{.model = "trial",
                                                           .levels = {1.5},
                                                           .trials = count,
                                                           .parameters = {{"variance", 4}, {"bias", 1}, {"lapse", 0.3}},
                                                           .keepTrials = true});
  const auto [level, location, first, second, decision, response] = present(result.trials);
  const Array firstNoise = first - level * (2 - location);
  const Array secondNoise = second - level * (location - 1);
  for (const Array& noise : {firstNoise, secondNoise}) {
    CHECK_THAT(noise.mean(), withinError(0, std::sqrt(4.0 / count)));
    CHECK_THAT(noise.square().mean(), withinError(4, 4 * std::sqrt(2.0 / count)));
  }
  CHECK_THAT((firstNoise * secondNoise).mean(), withinError(0, 4 / std::sqrt(count)));
  CHECK(((first - second > 1) == (decision == 1)).all());
  CHECK_THAT(real((response != decision).count()) / count, withinBinomialError(0.15, count));
  CHECK(real((response == location).count()) == summaryOf(result.cells).correct);
}

TEST_CASE("a seed repeats a simulation, and levels and other seeds draw afresh") {
  const auto looks = [](Seed seed) {
    const SimulationRequest request{.model = "sdt", .levels = {1, 1}, .trials = 50, .seed = seed, .keepTrials = true};
    return present(finish<Simulation>(request).trials).first;
  };
  CHECK((looks(1) == looks(1)).all());
  CHECK((looks(1) != looks(2)).all());
  CHECK((looks(1).head(50) != looks(1).tail(50)).all());
  CHECK((looks(1).tail(50) != looks(2).head(50)).all());
}

TEST_CASE("a 75:25 belief costs most where the signal is weak but of some use") {
  const std::vector<double> levels{0, 0.5, 5};
  const Array cost = idealPerformance(0.5, levels) - idealPerformance(0.75, levels);
  CHECK_THAT(cost[0], WithinAbs(0, 1e-12));
  CHECK(cost[1] > 0.05);
  CHECK(cost[2] > 0);
  CHECK(cost[2] < 1e-4);
}

TEST_CASE("no belief does better than the world's own odds") {
  const std::vector<double> levels{0.5, 1, 3};
  for (const double belief : {0.2, 0.5, 0.74, 0.76, 0.95})
    CHECK((idealPerformance(belief, levels, 0.75) < idealPerformance(0.75, levels, 0.75)).all());
}

TEST_CASE("Model 3's simulated likelihood agrees with its closed form") {
  constexpr int trialsAtLevel = 40'000;
  const Cells cells{{.level = 0.5, .correct = 13, .trials = 20}, {.level = 1.5, .correct = 17, .trials = 20}};
  const auto result = finish<SimulatedLikelihood>(
      SimulatedLikelihoodRequest{.cells = cells, .range = {0.5, 2.5}, .points = 5, .trials = 2 * trialsAtLevel});
  CHECK(result.trialsSimulated == 5 * 2 * trialsAtLevel);

  Array logLikelihoods = Array::Zero(5);
  for (Index i = 0; i < 5; ++i) {
    const reference::Observer observer{.variance = result.exact.x[i]};
    double squaredError = 0;
    for (const Cell& cell : cells) {
      const double p = (observer.chance(cell.level, 1) + observer.chance(cell.level, 2)) / 2;
      logLikelihoods[i] += cell.correct * std::log(p) + (cell.trials - cell.correct) * std::log(1 - p);
      // The delta method, with its second-order term for where the slope vanishes.
      squaredError += std::pow(cell.correct - cell.trials * p, 2) / (p * (1 - p) * trialsAtLevel) +
                      std::pow(cell.trials / trialsAtLevel, 2);
    }
    CHECK_THAT(std::log(result.simulated.y[i] / result.exact.y[i]), withinError(0, std::sqrt(squaredError)));
  }
  const Array density = logLikelihoods.exp() / (0.5 * logLikelihoods.exp().sum());
  CHECK(result.exact.y.isApprox(density, 1e-9));
}

TEST_CASE("the closed form beside a simulated likelihood pays in full for an error at a high intensity") {
  const Cells cells = atPaperLevels({53, 56, 60, 70, 85, 99, 100, 100, 100, 99}, 100);
  const auto result = finish<SimulatedLikelihood>(
      SimulatedLikelihoodRequest{.cells = cells, .range = {0.05, 2}, .points = 40, .trials = 10});
  const Array expected = result.exact.x.unaryExpr(
      [&](double variance) { return reference::Observer{.variance = variance}.logLikelihood(cells); });
  CHECK(result.exactMode == result.exact.x[argMax(expected)]);
}

}  // namespace ideal
