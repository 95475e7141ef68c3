#include "analysis/fit/prediction.hpp"

#include "math/counts.hpp"
#include "quadrature.hpp"
#include "support.hpp"

namespace ideal {
namespace {

double binomialMass(double trials, double chance, double count) {
  const double ways = std::lgamma(trials + 1) - std::lgamma(count + 1) - std::lgamma(trials - count + 1);
  return std::exp(ways) * std::pow(chance, count) * std::pow(1 - chance, trials - count);
}

/// The counts from 0 to `trials`, as yet with no mass.
reference::Marginal countsUpTo(Index trials) {
  return {.centres = Array::LinSpaced(trials + 1, 0, real(trials)), .masses = Array::Zero(trials + 1)};
}

/// Runs a cell's trials again. Given the responses, each trial is redrawn until it repeats the answer that was given,
/// and that trial's decision then meets a new chance of a lapse.
Index correctInRerun(const reference::Observer& observer, const Cell& cell, bool givenResponses, Rng& rng) {
  const double decidesRightly = reference::normalCdf(observer.z(cell.level, cell.location));
  const auto answer = [&](bool decision) { return rng.bernoulli(observer.lapse) ? rng.bernoulli(0.5) : decision; };
  Index correct = 0;
  for (int trial = 0; trial < cell.trials; ++trial) {
    bool decision = rng.bernoulli(decidesRightly);
    while (givenResponses && answer(decision) != (trial < cell.correct)) decision = rng.bernoulli(decidesRightly);
    if (answer(decision)) ++correct;
  }
  return correct;
}

void checkCount(const PredictedCount& found, const reference::Marginal& counted, double repeats) {
  const double sd = counted.sd();
  CHECK_THAT(found.mean, withinError(counted.mean(), sd / std::sqrt(repeats)));
  CHECK_THAT(found.sd, withinError(sd, std::sqrt((counted.moment(4) - std::pow(sd, 4)) / repeats) / (2 * sd)));
  CHECK_THAT(counted.cdf(found.interval[0]), withinBinomialError(0.025, repeats));
  CHECK_THAT(counted.cdf(found.interval[1]), withinBinomialError(0.975, repeats));
}

}  // namespace

TEST_CASE("a binomial's masses are the textbook's, out to where they are negligible") {
  for (const double chance : {0.0, 1e-9, 0.02, 0.5, 0.999, 1.0}) {
    CAPTURE(chance);
    const auto [first, masses] = binomial(200, chance);
    for (Index i = 0; i < masses.size(); ++i)
      CHECK_THAT(masses[i], WithinRel(binomialMass(200, chance, real(first + i)), 1e-5));
  }
}

TEST_CASE("Model 1's predictions agree with quadrature, at tested intensities and between them") {
  constexpr int trials = 100;
  const auto variance = reference::integrate("sdt", paperCounts(), {{0, 4}}, 400).marginals[0];
  const FitResult result = fit({.model = "sdt",
                                .cells = paperCounts(),
                                .method = "grid",
                                .predict = PredictionRequest{.levels = {0, 0.1, 1, 1.7, 3}}});
  const auto [chance, proportion, blockSize] = present(result.prediction);
  CHECK(blockSize == trials);
  for (Index i = 0; i < chance.x.size(); ++i) {
    CAPTURE(chance.x[i]);
    const auto chanceWith = [&](double value) { return reference::Observer{.variance = value}.chance(chance.x[i], 1); };
    CHECK_THAT(chance.low[i], WithinAbs(chanceWith(variance.quantile(0.975)), 1e-3));
    CHECK_THAT(chance.median[i], WithinAbs(chanceWith(variance.quantile(0.5)), 1e-3));
    CHECK_THAT(chance.high[i], WithinAbs(chanceWith(variance.quantile(0.025)), 1e-3));

    reference::Marginal counts = countsUpTo(trials);
    for (Index box = 0; box < variance.masses.size(); ++box) {
      const double p = chanceWith(variance.centres[box]);
      counts.masses +=
          variance.masses[box] * counts.centres.unaryExpr([&](double k) { return binomialMass(trials, p, k); });
    }
    const auto nearQuantile = [&](double p) { return WithinAbs(std::min(1.0, counts.quantile(p) / trials), 1e-3); };
    CHECK_THAT(proportion.low[i], nearQuantile(0.025));
    CHECK_THAT(proportion.median[i], nearQuantile(0.5));
    CHECK_THAT(proportion.high[i], nearQuantile(0.975));
  }
}

TEST_CASE("a biased observer's predicted chance is the average over both locations") {
  const reference::Observer observer{.variance = 2, .bias = 1, .lapse = 0.1};
  const Band chance = predict(*posteriorOf({"trial"}, {{1, 1, 2, 1}}), Matrix{{2, 1, 0.1}}, {1.5}, 10).chance;
  CHECK_THAT(chance.median[0], WithinAbs((observer.chance(1.5, 1) + observer.chance(1.5, 2)) / 2, 1e-12));
}

TEST_CASE("both reruns agree with running the trials again one by one") {
  constexpr Index repeats = 12'000;
  const Cells cells{{.level = 1, .correct = 16, .trials = 30, .location = 1},
                    {.level = 1, .correct = 8, .trials = 10, .location = 2}};
  const std::string name = GENERATE("trial", "ideal");
  const Matrix draws{{1, 0.4, 0.3}, {2, 0.6, 0.1}, {0.7, 0.3, 0}};
  const Rerun found = rerun(*posteriorOf({name}, cells), draws).at(0);
  CHECK(found.trials == 40);

  Rng rng(1, Purpose::simulation);
  for (const bool givenResponses : {false, true}) {
    CAPTURE(name, givenResponses);
    reference::Marginal counted = countsUpTo(40);
    for (Index repeat = 0; repeat < repeats; ++repeat) {
      const auto observer = reference::observerOf(name, draws.row(repeat % draws.rows()));
      Index correct = 0;
      for (const Cell& cell : cells) correct += correctInRerun(observer, cell, givenResponses, rng);
      counted.masses[correct] += 1.0 / repeats;
    }
    checkCount(givenResponses ? found.givenResponses : found.givenLocations, counted, repeats);
  }
}

TEST_CASE("without lapses, a rerun that has seen the answers repeats them") {
  const Cells cells = paperCounts();
  const FitResult result = fit({.model = "sdt", .cells = cells, .method = "grid", .include = {Extra::reruns}});
  const std::vector<Rerun> reruns = present(result.reruns);
  REQUIRE(reruns.size() == cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    CHECK_THAT(reruns[i].givenResponses.mean, WithinAbs(cells[i].correct, 1e-9));
    CHECK_THAT(reruns[i].givenResponses.sd, WithinAbs(0, 1e-9));
  }
}

}  // namespace ideal
