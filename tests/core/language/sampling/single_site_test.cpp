// The updates that take whatever gradients can't.
#include "language/running.hpp"

namespace ideal::language::run_test {

TEST_CASE("an unbounded count has its exact posterior, whether it is small or large") {
  const double rate = GENERATE(4.0, 3000.0);
  const SamplingResult result =
      resultOf(requestFor(filledIn("n ~ dpois($r); y ~ dbin(0.25, n)", {{"$r", rate}}), "y <- " + toString(rate / 2)));
  CHECK_THAT(planOf(result), ContainsSubstring("planSingly(1, n)"));
  checkMoments(result, "n", rate / 2 + 0.75 * rate, 0.75 * rate);
}

TEST_CASE("a bounded count has its exact posterior, whether it has few values or many") {
  const double size = GENERATE(5.0, 40.0, 20'000.0);
  const double seen = std::floor(size / 4);
  const SamplingResult result = resultOf(byMethod(
      "gibbs", requestFor(filledIn("k ~ dbin(0.5, $n); y ~ dbin(0.5, k)", {{"$n", size}}), "y <- " + toString(seen))));
  checkMoments(result, "k", seen + (size - seen) / 3, (size - seen) * 2 / 9);
}

TEST_CASE("indicators of which the data say nothing don't move in step") {
  const SamplingResult result = resultOf(byMethod("gibbs", requestFor(R"(
    a ~ dbern(0.5); b ~ dbern(0.5); same <- equals(a, b); y ~ dnorm(a, 1); z ~ dnorm(b, 1))",
                                                                      "y <- 0.5; z <- 0.5", {"same"})));
  checkMoments(result, "same", 0.5, 0.25);
}

TEST_CASE("a change point is sampled by slices, while the level that it sets follows gradients") {
  const std::string method = GENERATE("auto", "nuts");
  const Array y{{0.1, -0.4, 0.9, 0.4, 1.8, 1.3, 0.6, 1.1}};
  const SamplingResult result = resultOf(byMethod(method, requestFor(R"(
    change ~ dunif(0, 8); level ~ dnorm(0, 1)
    for (i in 1:8) { y[i] ~ dnorm(level * step(i - change), 4) })",
                                                                     listed("y", y))));
  CHECK((method == "auto" || planOf(result).contains("planNuts(1, level), planJumps(1, change)")));
  double total = 0;
  Eigen::Array2d sums = Eigen::Array2d::Zero();
  for (Index before = 0; before < 8; ++before) {
    const double pull = 4 * y.tail(8 - before).sum();
    const double precision = 1 + 4 * real(8 - before);
    const double weight = std::exp(pull * pull / precision / 2) / std::sqrt(precision);
    total += weight;
    sums += weight * Eigen::Array2d(real(before) + 0.5, pull / precision);
  }
  checkExpectation(result, drawsOf(result, "change"), sums[0] / total);
  checkExpectation(result, drawsOf(result, "level"), sums[1] / total);
}

}  // namespace ideal::language::run_test
