#include "language/running.hpp"

namespace ideal::language::run_test {
namespace {

using LikelihoodOfMean = std::function<double(double m)>;

/// The model has m ~ dnorm(0, 1), and these are its observed nodes. Leave-one-out is held to quadrature.
void checkPointwise(const std::string& statements, const std::string& data, const Named<LikelihoodOfMean>& nodes) {
  SamplingRequest request = requestFor("m ~ dnorm(0, 1); " + statements, data, {"m"});
  request.loo = true;
  request.logLikelihood = true;
  const SamplingResult result = resultOf(request);
  const LeaveOneOutScore loo = present(result.loo);
  REQUIRE(loo.nodes.size() == nodes.size());
  CHECK_THAT(loo.elpd, WithinRel(loo.pointwise.sum(), 1e-12));

  const Array grid = binCentres({-6, 6}, 100);
  Array posterior = (-grid.square() / 2).exp();
  for (const auto& [name, likelihood] : nodes) posterior *= grid.unaryExpr(likelihood);
  for (const auto& [name, likelihood] : nodes) {
    CAPTURE(name);
    const Array chances = drawsOf(result, "m").unaryExpr(likelihood);
    CHECK((entryOf(present(result.logLikelihood), name) - chances.log()).abs().maxCoeff() < 1e-9);
    const double prediction = posterior.sum() / (posterior / grid.unaryExpr(likelihood)).sum();
    CHECK_THAT(loo.pointwise[std::ranges::find(loo.nodes, name) - loo.nodes.begin()],
               withinError(std::log(prediction), prediction * errorOf(result, chances.inverse())));
  }
}

}  // namespace

TEST_CASE(
    "each observation has its own normalised log likelihood and leave-one-out score, though like ones are merged") {
  const auto at = [](double y) { return [=](double m) { return normalAt(y, m, 2); }; };
  checkPointwise("for (i in 1:3) { y[i] ~ dnorm(m, 0.25) }; k ~ dbin(phi(m / 3), 2)", "y <- c(1, -0.5, 1); k <- 1",
                 {{"y[1]", at(1)}, {"y[2]", at(-0.5)}, {"y[3]", at(1)}, {"k", [](double m) {
                                                                           return 2 * normalBelow(m / 3) *
                                                                                  normalBelow(-m / 3);
                                                                         }}});
}

TEST_CASE("a mixture's pointwise likelihood has its labels summed out") {
  const auto at = [](double y) { return [=](double m) { return 0.7 * normalAt(y) + 0.3 * normalAt(y, m); }; };
  checkPointwise("for (i in 1:2) { z[i] ~ dbern(0.3); y[i] ~ dnorm(z[i] * m, 1) }", "y <- c(1.5, -0.2)",
                 {{"y[1]", at(1.5)}, {"y[2]", at(-0.2)}});
}

TEST_CASE("a censored observation's pointwise likelihood is the mass of its interval") {
  checkPointwise("for (i in 1:2) { t[i] ~ dnorm(m, 0.25); over[i] ~ dinterval(t[i], 1) }",
                 "t <- c(0.5, NA); over <- c(0, 1)",
                 {{"t[1]", [](double m) { return normalAt(0.5, m, 2); }},
                  {"over[2]", [](double m) { return normalBelow((m - 1) / 2); }}});
}

TEST_CASE("a parameter that the data fix is not scored") {
  checkPointwise(
      "s ~ dunif(0, 100); for (i in 1:2) { y[i] ~ dnorm(m, 1 / s^2) }", "s <- 2; y <- c(0.5, 1)",
      {{"y[1]", [](double m) { return normalAt(0.5, m, 2); }}, {"y[2]", [](double m) { return normalAt(1, m, 2); }}});
}

TEST_CASE("there is no score where sampled unknowns fix an observation") {
  SamplingRequest request =
      GENERATE(requestFor("m ~ dnorm(0, 1); x ~ dnorm(m, 1); r ~ dbern(step(x^2 - 1))", "r <- 1"),
               requestFor("m ~ dnorm(0, 1); x ~ dnorm(m, 1); r ~ dinterval(x, 0); y ~ dnorm(x, 1)", "r <- 1; y <- 2"));
  request.loo = true;
  const SamplingResult result = resultOf(request);
  CHECK(std::isnan(present(result.loo).elpd));
  CHECK_THAT(warningsIn(result), ContainsSubstring("looImpossible(r)"));
}

TEST_CASE("a trial's pointwise likelihood has its noise integrated out") {
  checkPointwise("for (i in 1:2) { x[i] ~ dnorm(m, 0.25); r[i] ~ dbern(0.1 + 0.8 * step(x[i])) }", "r <- c(1, 0)",
                 {{"r[1]", [](double m) { return 0.1 + 0.8 * normalBelow(m / 2); }},
                  {"r[2]", [](double m) { return 0.9 - 0.8 * normalBelow(m / 2); }}});
}

TEST_CASE("a label that confines another unknown is summed out only where that allows") {
  SamplingRequest request = requestFor(R"(
    z ~ dbern(0.5); m ~ dnorm(0, 1); above ~ dinterval(m, z); y ~ dnorm(m + z, 1))",
                                       "above <- 1; y <- 2");
  request.logLikelihood = true;
  request.draws = 50;
  const SamplingResult result = resultOf(request);
  const Array expected = drawsOf(result, "m").unaryExpr([](double m) {
    return m > 1 ? (normalAt(2, m) + normalAt(2, m + 1)) / 2 : normalAt(2, m);
  });
  CHECK((entryOf(present(result.logLikelihood), "y") - expected.log()).abs().maxCoeff() < 1e-9);
}

TEST_CASE("an observation that sways the fit is named as doubtful") {
  SamplingRequest request =
      requestFor("m ~ dnorm(0, 0.1); y ~ dnorm(m, 1); sharp ~ dnorm(m, 100)", "y <- 0; sharp <- 4");
  request.loo = true;
  CHECK_THAT(warningsIn(resultOf(request)), ContainsSubstring("looDoubtful(1, sharp)"));
}

}  // namespace ideal::language::run_test
