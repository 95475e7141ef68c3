#include "language/run/forwards.hpp"
#include "language/running.hpp"

namespace ideal::language::run_test {
namespace {

SamplingRequest conjugateRequest() {
  return requestFor(R"(
    p ~ dbeta(2, 3); k ~ dbin(p, 10)
    rate ~ dgamma(2, 1); for (i in 1:2) { n[i] ~ dpois(rate) }
    shares ~ ddirch(c(1, 2, 3)); counts ~ dmulti(shares, 6))",
                    "k <- 7; n <- c(3, 4); counts <- c(4, 0, 2)");
}

}  // namespace

TEST_CASE("every method gives the conjugate posteriors") {
  const SamplingResult result = resultOf(byMethod(GENERATE("auto", "nuts", "gibbs"), conjugateRequest()));
  checkMoments(result, "p", 0.6, 0.24 / 16);
  checkMoments(result, "rate", 3, 1);
  checkMoments(result, "shares[2]", 1.0 / 6, 5.0 / 36 / 13);
  CHECK_THAT(entryOf(result.variables, "p").mean, WithinRel(drawsOf(result, "p").mean(), 1e-12));
}

TEST_CASE("a model's run gives the same draws for the same seed, and others for another") {
  SamplingRequest request =
      requestFor("m ~ dnorm(0, 1); z ~ dbern(0.5); y ~ dnorm(m + z, 1); later ~ dnorm(m, 1)", "y <- 1");
  request.draws = 20;
  const Array first = drawsOf(resultOf(request), "later");
  CHECK((drawsOf(resultOf(request), "later") == first).all());
  request.seed = 2;
  CHECK((drawsOf(resultOf(request), "later") != first).all());
}

TEST_CASE("predictions come from the posterior, or from the prior alone") {
  SamplingRequest request = requestFor("m ~ dnorm(0, 1); for (i in 1:3) { y[i] ~ dnorm(m, 1) }", "y <- c(2, 3, 3)");
  request.predict = Names{"y[2]"};
  const SamplingResult posterior = resultOf(request);
  CHECK(posterior.variables.size() == 2);
  checkMoments(posterior, "y.predicted[2]", 2, 1.25);

  request.priorOnly = true;
  const SamplingResult prior = resultOf(request);
  checkMoments(prior, "m", 0, 1);
  checkMoments(prior, "y.predicted[2]", 0, 2);
}

TEST_CASE("a missing observation is predicted") {
  checkMoments(resultOf(requestFor("m ~ dnorm(0, 1); for (i in 1:2) { y[i] ~ dnorm(m, 1) }", "y <- c(2, NA)")), "y[2]",
               1, 1.5);
}

TEST_CASE("running forwards draws the outcomes anew, from unknowns that are given or drawn") {
  ForwardRequest request{
      .model = "model { m ~ dnorm(0, 0.01); tau ~ dexp(1); for (i in 1:1000) { y[i] ~ dnorm(m, tau) } }",
      .data = dataFrom("tau <- 4; y <- rep(1000, 1000)")};
  const ForwardResult result = runForwards(request);
  const Array y = entryOf(result.simulated, "y").values;
  const double m = entryOf(result.truth, "m").values[0];
  CHECK(entryOf(result.truth, "tau").values[0] == 4);
  CHECK_THAT(y.mean(), withinError(m, 0.5 / std::sqrt(1000)));
  CHECK_THAT((y - m).square().mean(), withinError(0.25, 0.25 * std::sqrt(2.0 / 1000)));
  CHECK((entryOf(runForwards(request).simulated, "y").values == y).all());
  request.seed = 2;
  CHECK(entryOf(runForwards(request).truth, "m").values[0] != m);
}

}  // namespace ideal::language::run_test
