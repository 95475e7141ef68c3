// Chains find their own starts, where JAGS would need to be given some.
#include "language/running.hpp"

namespace ideal::language::run_test {

TEST_CASE("a start is found for a uniform's upper end") {
  const SamplingResult result = resultOf(requestFor("end ~ dpar(2, 1); for (i in 1:8) { y[i] ~ dunif(0, end) }",
                                                    listed("y", Array::LinSpaced(8, 200, 900))));
  checkExpectation(result, drawsOf(result, "end"), 1000);
}

TEST_CASE("a start is found for a binomial's size, far above what its prior expects") {
  const SamplingResult result = resultOf(requestFor("n ~ dpois(4); y ~ dbin(0.5, n)", "y <- 300"));
  checkMoments(result, "n", 302, 2);
}

TEST_CASE("a start is found within several constraints") {
  const SamplingResult result = resultOf(requestFor(R"(
    for (i in 1:3) { x[i] ~ dunif(0, 1) }
    holds ~ dbern(step(x[2] - x[1]) * step(x[3] - x[2]) * step(x[1] * x[1] - 0.25)))",
                                                    "holds <- 1"));
  checkMoments(result, "x[1]", 0.625, 3.0 / 320);
  checkMoments(result, "x[3]", 0.875, 3.0 / 320);
}

TEST_CASE("data may be on a scale of a million, or of a millionth") {
  const double scale = GENERATE(1e6, 1e-6);
  const std::string method = GENERATE("auto", "nuts", "gibbs");
  CAPTURE(scale, method);
  const Array y = Array::LinSpaced(12, 4, 6);
  const SamplingResult result = resultOf(byMethod(method, requestFor(R"(
    m ~ dnorm(0, 1e-20); tau ~ dgamma(0.001, 1e-20); for (i in 1:12) { y[i] ~ dnorm(m, tau) })",
                                                                     listed("y", scale * y))));
  checkExpectation(result, drawsOf(result, "m") / scale, 5);
  checkExpectation(result, drawsOf(result, "tau") * scale * scale, 11.002 / (y - 5).square().sum());
}

TEST_CASE("given starts choose between modes that no chain can cross") {
  SamplingRequest request = byMethod("nuts", requestFor("m ~ dnorm(0, 0.1); y ~ dnorm(m * m, 1e4)", "y <- 25"));
  const double side = GENERATE(-1.0, 1.0);
  request.draws = 100;
  request.inits = dataFrom(filledIn("m <- $m; stray <- 1", {{"$m", 5 * side}}));
  const SamplingResult result = resultOf(request);
  CHECK((drawsOf(result, "m") - 5 * side).abs().maxCoeff() < 0.1);
  CHECK_THAT(warningsIn(result), ContainsSubstring("initsUnused(stray)"));
}

TEST_CASE("given starts find what no search could") {
  SamplingRequest request = requestFor("n ~ dpois(1e7); hit ~ dbern(equals(n, 10012345))", "hit <- 1");
  request.inits = dataFrom("n <- 10012345");
  request.draws = 10;
  CHECK(drawsOf(resultOf(request), "n").mean() == 10'012'345);
}

}  // namespace ideal::language::run_test
