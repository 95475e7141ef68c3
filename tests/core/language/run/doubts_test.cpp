// No confident wrong number: each kind of trouble is reported, with the name of a variable that shows it.
#include "language/running.hpp"

namespace ideal::language::run_test {
namespace {

SamplingResult withFourChains(SamplingRequest request, int draws = 500) {
  request.chains = 4;
  request.draws = draws;
  return resultOf(request);
}

/// Only the square of `m` is seen, through `count` other unknowns.
SamplingRequest mirroredModel(double count, Names monitor) {
  return requestFor(filledIn(R"(
    m ~ dnorm(0, 0.1); other ~ dnorm(0, 1); seen ~ dnorm(other, 1)
    for (i in 1:$n) { x[i] ~ dnorm(m * m, 4); y[i] ~ dnorm(x[i], 4) })",
                             {{"$n", count}}),
                    filledIn("seen <- 1; y <- rep(9, $n)", {{"$n", count}}), std::move(monitor));
}

}  // namespace

TEST_CASE("a healthy model with the usual vague priors converges by itself, and gets no warning") {
  SamplingRequest request =
      requestFor(R"(
    m ~ dnorm(0, 1e-6); spread ~ dunif(0, 100); tau ~ dgamma(0.001, 0.001)
    for (i in 1:8) { x[i] ~ dnorm(m, 1 / spread^2); for (j in 1:3) { y[3 * i + j - 3] ~ dnorm(x[i], tau) } }
    p ~ dunif(0, 1); k ~ dbin(p, 10))",
                 listed("y", Array::LinSpaced(24, 0, 18) + Array::LinSpaced(24, 0, 50).sin()) + "k <- 10");
  request.draws.reset();
  const SamplingResult result = resultOf(request);
  CHECK(result.converged);
  CHECK(warningsIn(result).empty());
  for (const auto& [name, summary] : result.variables) CHECK(summary.status == Status::estimate);
}

TEST_CASE("chains that have not converged say so") {
  const SamplingResult result = withFourChains(
      byMethod("gibbs", requestFor("a ~ dnorm(0, 0.1); b ~ dnorm(0, 0.1); y ~ dnorm(a + b, 100)", "y <- 1")), 200);
  CHECK_FALSE(result.converged);
  CHECK_THAT(warningsIn(result), ContainsSubstring("chainsUnmixed(a, ") || ContainsSubstring("chainsApart(a)"));
  CHECK(entryOf(result.variables, "a").status == Status::unconverged);
}

TEST_CASE("mirror-image modes are reported, in a small model and in a large one") {
  const double count = GENERATE(1.0, 15.0);
  const SamplingResult result = withFourChains(mirroredModel(count, {"m"}));
  CAPTURE(count, planOf(result));
  CHECK_THAT(warningsIn(result), ContainsSubstring("separatePeaks(m, ") || ContainsSubstring("chainsApart(m)"));
  CHECK(entryOf(result.variables, "m").status != Status::estimate);
}

TEST_CASE("both labellings of a small mixture are found") {
  SamplingRequest request = requestFor(
      "for (k in 1:2) { m[k] ~ dnorm(0.5, 1) }; for (i in 1:4) { z[i] ~ dbern(0.5); y[i] ~ dnorm(m[z[i] + 1], 400) }",
      "y <- c(0.2, 0.3, 0.7, 0.8)", {"m[1]"});
  request.seed = GENERATE(1U, 2U, 3U, 4U);
  CHECK(entryOf(resultOf(request).variables, "m[1]").status != Status::estimate);
}

TEST_CASE("a prediction that can only repeat the data says so") {
  SamplingRequest request = requestFor("d ~ dnorm(0, 1); x ~ dnorm(d, 1); r ~ dinterval(x, 0)", "r <- 1", {"d"});
  request.predict = Names{"r"};
  CHECK_THAT(warningsIn(resultOf(request)), ContainsSubstring("predictionRepeats(r.predicted)"));
}

TEST_CASE("trouble in an unknown that isn't monitored is reported too") {
  const SamplingResult result = withFourChains(mirroredModel(15, {"other"}));
  CHECK_THAT(warningsIn(result),
             ContainsSubstring("troubleElsewhere(chainsApart(m))") || ContainsSubstring("separatePeaks(m, "));
}

TEST_CASE("an answer that a vague prior sets is not given as an estimate") {
  const auto [statements, warning] = GENERATE(table<std::string, std::string>({
      {"v ~ dunif(0, 100); y ~ dnorm(0, 1 / v^2)", "limitedByPriorEnd(v, 100)"},
      {"v ~ dnorm(0, 1e-4); y ~ dbin(ilogit(v), 1)", "limitedByPriorWidth(v)"},
      {"v ~ dnorm(0, 1e-4); y ~ dnorm(v - 1000, 1)", "farOutInPrior(v, 100)"},
  }));
  const SamplingResult result = withFourChains(requestFor(statements, "y <- 1"));
  CHECK_THAT(warningsIn(result), ContainsSubstring(warning));
  CHECK(entryOf(result.variables, "v").status == Status::undetermined);
}

TEST_CASE("a vague prior's end is reported for an unknown that has been integrated out") {
  const SamplingResult result = withFourChains(requestFor("v ~ dunif(0, 100); over ~ dinterval(v, 3)", "over <- 1"));
  CHECK_THAT(warningsIn(result), ContainsSubstring("limitedByPriorEnd(v, 100)"));
}

TEST_CASE("draws that aren't numbers are reported") {
  const SamplingResult result = resultOf(requestFor("m ~ dnorm(0, 1); root <- sqrt(m)", "", {"m", "root"}));
  CHECK_THAT(warningsIn(result), ContainsSubstring("drawsUndefined(root)"));
  CHECK(entryOf(result.variables, "root").status != Status::estimate);
}

TEST_CASE("counts that a constraint keeps from moving are not taken for constants") {
  const SamplingResult result =
      withFourChains(requestFor("a ~ dpois(20); b ~ dpois(20); hit ~ dbern(equals(a, b))", "hit <- 1"), 200);
  CHECK_FALSE(result.converged);
  CHECK_THAT(warningsIn(result), ContainsSubstring("chainsApart(a)"));
}

}  // namespace ideal::language::run_test
