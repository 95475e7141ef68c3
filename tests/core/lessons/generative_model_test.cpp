#include "lessons/generative_model/count_spread.hpp"
#include "lessons/generative_model/variance_grid.hpp"
#include "support.hpp"

namespace ideal {
namespace {

const Cells eightOfTen{{.level = 1, .correct = 8, .trials = 10}};

double likelihoodOfEight(double variance) {
  const double chance = std::erfc(-0.5 / std::sqrt(variance)) / 2;
  return std::pow(chance, 8) * std::pow(1 - chance, 2);
}

}  // namespace

TEST_CASE("count spread: three fair trials give 1, 3, 3 and 1 eighths") {
  const CountSpread spread = countSpread({.trials = 3, .chance = 0.5});
  CHECK(spread.masses.x.isApprox(Eigen::Array4d(0, 1, 2, 3)));
  CHECK(spread.masses.y.isApprox(Eigen::Array4d(1, 3, 3, 1) / 8));
}

TEST_CASE("count spread: the band of many guesses reaches 1.96 standard errors from a half") {
  const Band band = proportionBand({.model = "sdt", .levels = {0}, .parameters = {}, .trials = 10'000});
  CHECK_THAT(band.low[0], WithinAbs(0.5 - 1.96 * 0.005, 1e-5));
  CHECK_THAT(band.high[0], WithinAbs(0.5 + 1.96 * 0.005, 1e-5));
}

TEST_CASE("count spread: impossible trials and chances are refused") {
  CHECK_THROWS_WITH(countSpread({.trials = 0, .chance = 0.5}), ContainsSubstring("numberOfTrials"));
  CHECK_THROWS_WITH(countSpread({.trials = 10, .chance = 1.5}), ContainsSubstring("1.5"));
}

TEST_CASE("variance grid: two candidates' posterior odds are their prior odds times their likelihood ratio") {
  const auto [flatOn, priorOdds] =
      GENERATE(std::pair{NoiseScale::variance, 1.0}, std::pair{NoiseScale::sd, 2.0}, std::pair{NoiseScale::log, 4.0});
  const Array density = varianceGrid({.cells = eightOfTen, .edges = {0, 1, 3}, .flatOn = flatOn}).posterior.y;
  CHECK_THAT(density[0] / density[1], WithinRel(priorOdds * likelihoodOfEight(0.5) / likelihoodOfEight(2), 1e-9));
  CHECK_THAT(density[0] + 2 * density[1], WithinAbs(1, 1e-12));
}

TEST_CASE("variance grid: edges that are too few, negative or out of order are refused") {
  using Edges = std::vector<double>;
  const Edges edges = GENERATE(Edges{1}, Edges{-1, 1}, Edges{0, 2, 1}, Edges{0, infinity});
  CHECK_THROWS_AS(varianceGrid({.cells = eightOfTen, .edges = edges}), std::invalid_argument);
}

}  // namespace ideal
