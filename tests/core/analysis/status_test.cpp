// What a fit says when the data, or the draws, can't give an answer.
#include "support.hpp"

namespace ideal {
namespace {

/// Half the 95% point of chi-squared with one degree of freedom.
constexpr double logLikelihoodDrop = 1.9207;

Estimate varianceFrom(const Cells& cells, const std::string& method, const Named<std::string>& priors = {}) {
  return estimateOf(fit({.model = "sdt", .cells = cells, .method = method, .priors = priors}), "variance");
}

/// The variance, between two others, at which Model 1's likelihood falls out of its 95% interval.
double likelihoodLimit(const Cells& cells, double from, double to) {
  const auto height = [&](double logVariance) {
    return reference::Observer{.variance = std::exp(logVariance)}.logLikelihood(cells);
  };
  const double peak = Array::LinSpaced(6000, -30, 30).unaryExpr(height).maxCoeff();
  return std::exp(
      reference::root([&](double x) { return height(x) - peak + logLikelihoodDrop; }, std::log(from), std::log(to)));
}

std::vector<Caveat> caveatsOf(const Cells& cells) {
  return fit({.model = "sdt", .cells = cells, .method = "grid"}).caveats;
}

}  // namespace

TEST_CASE("good data give an estimate, with no limit and no caveat") {
  const Estimate variance = varianceFrom(paperCounts(), "auto");
  CHECK(variance.status == Status::estimate);
  CHECK_FALSE(variance.limit);
  CHECK(caveatsOf(paperCounts()).empty());
}

TEST_CASE("good data give an estimate under any uniform prior that leaves the posterior room") {
  const std::string prior = GENERATE("uniform(0, 5)", "uniform(0.1, 4)", "uniform(0.01, 100)");
  CAPTURE(prior);
  const Estimate variance = varianceFrom(paperCounts(), "grid", {{"variance", prior}});
  CHECK_THAT(variance.median, WithinAbs(1.06345, 5e-4));
  CHECK(variance.status == Status::estimate);
}

TEST_CASE("a narrow prior never leads to a limit that the likelihood doesn't set") {
  const std::string prior = GENERATE("lognormal(0, 0.02)", "normal(100, 1)");
  CAPTURE(prior);
  const Estimate variance = varianceFrom(paperCounts(), "grid", {{"variance", prior}});
  const double lowest = likelihoodLimit(paperCounts(), 0.1, 1);
  const double highest = likelihoodLimit(paperCounts(), 1, 10);
  if (variance.limit) CHECK_THAT(*variance.limit, WithinRel(variance.status == Status::above ? lowest : highest, 0.01));
}

TEST_CASE("a lapse rate near 0 is an ordinary estimate") {
  const FitResult result = fit({.model = "trial", .cells = simulatedCells("trial", {})});
  CHECK(estimateOf(result, "lapse").status == Status::estimate);
}

TEST_CASE("data near chance say only that the variance is above a limit") {
  const Estimate variance = varianceFrom(countsNearChance(), GENERATE("grid", "auto"));
  CHECK(variance.status == Status::above);
  CHECK_THAT(present(variance.limit), WithinRel(likelihoodLimit(countsNearChance(), 1e-3, 0.5), 0.01));
}

TEST_CASE("the limit that guessing sets on the variance is the likelihood's, wherever the prior ends") {
  const Cells guesses = atPaperLevels({50, 50, 50, 50, 50, 50, 50}, 100);
  const std::string prior = GENERATE("uniform(0, 10)", "uniform(0, 100)", "uniform(0, 1e8)");
  CAPTURE(prior);
  const Estimate variance = varianceFrom(guesses, "grid", {{"variance", prior}});
  CHECK(variance.status == Status::above);
  CHECK_THAT(present(variance.limit), WithinRel(likelihoodLimit(guesses, 1e-3, 1e6), 0.01));
}

TEST_CASE("perfect performance says only that the variance is below a limit") {
  const Cells perfect{{.level = 1, .correct = 50, .trials = 50}, {.level = 2, .correct = 50, .trials = 50}};
  const Estimate variance = varianceFrom(perfect, GENERATE("grid", "auto"));
  CHECK(variance.status == Status::below);
  CHECK_THAT(present(variance.limit), WithinRel(likelihoodLimit(perfect, 1e-3, 10), 0.01));
}

TEST_CASE("one trial leaves every parameter undetermined") {
  const FitResult result = fit({.model = "trial", .cells = {{.level = 1, .correct = 1, .trials = 1, .location = 1}}});
  CHECK(estimateOf(result, "variance").status == Status::undetermined);
  CHECK(estimateOf(result, "lapse").status == Status::undetermined);
  CHECK(estimateOf(result, "bias").status != Status::estimate);
}

TEST_CASE("too few draws are reported as unconverged") {
  const std::string method = GENERATE("metropolis", "nuts", "auto");
  const FitResult result = fit({.model = "sdt", .cells = paperCounts(), .method = method, .draws = 20});
  CHECK_FALSE(result.converged);
  CHECK(result.drawsPerChain == 20);
  CHECK(estimateOf(result, "variance").status == Status::unconverged);
}

TEST_CASE("a single level, a single response and answers below chance each get a caveat") {
  CHECK(caveatsOf({{1, 70, 100}}) == std::vector{Caveat::singleLevel});
  CHECK(caveatsOf({{1, 9, 9, 1}, {2, 0, 9, 2}}) == std::vector{Caveat::singleResponse});
  CHECK(caveatsOf({{1, 25, 100}, {2, 8, 100}}) == std::vector{Caveat::belowChance});
}

TEST_CASE("a model that no values bring near the data gets a caveat") {
  // Performance that levels off at 80% needs lapses, which Model 1 lacks.
  CHECK(caveatsOf({{1, 800, 1000}, {10, 800, 1000}}) == std::vector{Caveat::poorFit});
  // An observer with any belief but exactly ½ would answer one way on every blank trial.
  const Cells guessing{{0, 50, 100, 1}, {0, 50, 100, 2}, {4, 100, 100, 1}, {4, 100, 100, 2}};
  CHECK(fit({.model = "ideal", .cells = guessing}).caveats == std::vector{Caveat::poorFit});
}

}  // namespace ideal
