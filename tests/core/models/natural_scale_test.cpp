#include "models/natural_scale.hpp"

#include "lessons/sampling/approximations.hpp"
#include "lessons/sampling/chain_checks.hpp"
#include "lessons/sampling/repeated_chain.hpp"
#include "models/model.hpp"
#include "support.hpp"

namespace ideal {

TEST_CASE("On its own scale, the variance's density is the flat prior times the likelihood") {
  const auto posterior = posteriorOf({"sdt"}, paperCounts());
  const double variance = GENERATE(0.3, 1.0, 40.0, 900.0);
  double expected = std::log(1.0 / 1000);
  for (const Cell& cell : paperCounts()) {
    const double wrong = std::erfc(cell.level / (2 * std::sqrt(variance))) / 2;
    expected += cell.correct * std::log1p(-wrong) + (cell.trials - cell.correct) * std::log(wrong);
  }
  CHECK_THAT(NaturalScale(*posterior).logDensity(Vector::Constant(1, variance)), WithinAbs(expected, 1e-7));
}

TEST_CASE("On its own scale, a variance outside the prior is impossible") {
  const auto posterior = posteriorOf({"sdt"}, paperCounts());
  const double variance = GENERATE(-1.0, 0.0, 1000.0, 2000.0);
  CHECK(NaturalScale(*posterior).logDensity(Vector::Constant(1, variance)) == -infinity);
}

TEST_CASE("On its own scale, Model 2's gradient matches finite differences") {
  const auto posterior = posteriorOf({"trial"}, biasedCells());
  const NaturalScale density(*posterior);
  const Vector values = Eigen::Vector3d(1.3, 0.2, 0.1);
  Vector gradient;
  CHECK_THAT(density.logDensity(values, gradient), WithinAbs(density.logDensity(values), 1e-9));
  for (Index axis = 0; axis < 3; ++axis) {
    const Vector nudge = 1e-5 * Vector::Unit(3, axis);
    const double slope = (density.logDensity(values + nudge) - density.logDensity(values - nudge)) / 2e-5;
    CHECK_THAT(gradient[axis], WithinRel(slope, 1e-5));
  }
}

TEST_CASE("On its own scale, a chain whose proposals often fall below zero is unbiased") {
  // Drawing such proposals again would raise the mean by over ten standard errors.
  const RepeatedChainRequest request{
      .cells = paperCounts(), .reach = 4, .draws = 1'000'000, .start = 1, .stepSize = 1, .seed = 1, .repeat = 0};
  CHECK_THAT(finish<RepeatedChain>(request).mean, withinError(1.08893, 0.216 / std::sqrt(request.draws / 6.0)));
}

TEST_CASE("On its own scale, impossible chains are refused") {
  const auto walk = [](int steps, double start, double stepSize) {
    return metropolisWalk(
        {.cells = paperCounts(), .reach = 4, .steps = steps, .start = start, .stepSize = stepSize, .seed = 1});
  };
  CHECK_THROWS_WITH(walk(0, 1, 1), ContainsSubstring("numberOfSteps"));
  CHECK_THROWS_WITH(walk(1, -1, 1), ContainsSubstring("startRuledOut"));
  CHECK_THROWS_WITH(walk(1, 1, 0), ContainsSubstring("stepSize"));
  CHECK_THROWS_WITH(
      chainAgreement({.cells = paperCounts(), .starts = {1}, .lengths = {100}, .burnIn = 0, .stepSize = 1, .seed = 1}),
      ContainsSubstring("numberOfChains"));
  CHECK_THROWS_WITH(monteCarloError({.estimates = {1}}), ContainsSubstring("tooFewRepeats"));
}

}  // namespace ideal
