#include "language/run/forwards.hpp"
#include "language/running.hpp"

namespace ideal::language::run_test {
namespace {

/// The reason, and then its line if it has one.
std::string refusalFrom(const std::function<void()>& work) {
  try {
    work();
  } catch (const Refusal& refusal) {
    return toString(refusal.reason) + (refusal.span ? " on line " + std::to_string(refusal.span->start.line) : "");
  }
  return "none";
}

std::string refusalOfRun(const SamplingRequest& request) {
  return refusalFrom([&] { resultOf(request); });
}

}  // namespace

TEST_CASE("impossible data are refused with their element and line") {
  const auto [statements, data, element] = GENERATE(table<std::string, std::string, std::string>({
      {"end ~ dunif(1, 2)\n for (i in 1:3) { y[i] ~ dunif(0, end * end) }", "y <- c(0.5, 7, 0.2)", "y[2]"},
      {"k ~ dbern(0.5)\n for (i in 1:2) { y[i] ~ dbin(0.5, 2 * k * (1 - k) + 1) }", "y <- c(1, 2)", "y[2]"},
      {"x ~ dunif(0, 1)\n y ~ dinterval(x - x * x, 0.5)", "y <- 1", "y"},
      {"a ~ dbin(0.5, 2); b ~ dbin(0.5, 2)\n y ~ dsum(2 * a, b)", "y <- 7", "y"},
  }));
  CHECK_THAT(refusalOfRun(requestFor(statements, data)),
             ContainsSubstring("(" + element + ", ") && ContainsSubstring("on line 2"));
}

TEST_CASE("impossible data are refused even where nothing monitored depends on them") {
  CHECK_THAT(refusalOfRun(requestFor(R"(m ~ dnorm(0, 1)
    for (i in 1:30) { x[i] ~ dunif(0, 1); y[i] ~ dunif(0, 1 + x[i] - x[i] * x[i]) })",
                                     "y <- c(rep(0.5, 29), 1.5)", {"m"})),
             ContainsSubstring("nodeImpossible(y[30], "));
}

TEST_CASE("a request that can't be run is refused with the cause") {
  const auto refusalWith = [](void (*change)(SamplingRequest&)) {
    SamplingRequest request = requestFor("p ~ dbeta(1, 1); k ~ dbin(p, 5)", "k <- 2");
    change(request);
    return refusalOfRun(request);
  };
  using R = SamplingRequest&;
  CHECK(refusalWith([](R request) { request.method = "hmc"; }) == "unknownSampler(hmc)");
  CHECK(refusalWith([](R request) { request.draws = -1; }) == "tooFewDraws(-1)");
  CHECK(refusalWith([](R request) { request.draws = 2'000'000'000; }).starts_with("tooManyNumbers"));
  CHECK(refusalWith([](R request) { request.chains = 0; }).contains("numberOfChains"));
  CHECK(refusalWith([](R request) { request.loo = request.priorOnly = true; }) == "likelihoodLeftOut");
  CHECK(refusalWith([](R request) { request.monitor = Names{"q"}; }).contains("(q"));
  CHECK(refusalWith([](R request) { request.predict = Names{"q"}; }).contains("(q"));
  CHECK(refusalWith([](R request) { request.data = dataFrom("k <- 2; p <- 0.5"); }) == "nothingUnknown");
  CHECK(refusalWith([](R request) { request.inits = dataFrom("p <- 2"); }) ==
        "initOutsideSupport(p, 2, dbeta) on line 1");
  CHECK(refusalWith([](R request) { request.inits = dataFrom("p <- c(0, 1)"); }) ==
        "initsWrongSize(p, 2, 1) on line 1");
  CHECK(refusalWith([](R request) {
          request.data = DataSet();
          request.loo = true;
        }) == "nothingObserved");
}

TEST_CASE("running forwards names a node that can't be drawn") {
  CHECK_THAT(refusalFrom([] { runForwards({.model = "model { a ~ dnorm(-50, 1)\n y ~ dpois(a) }"}); }),
             ContainsSubstring("cannotDraw(y, dpois(-") && ContainsSubstring("on line 2"));
  CHECK(refusalFrom([] { runForwards({.model = "model { a <- 1 }"}); }) == "nothingToSimulate");
}

}  // namespace ideal::language::run_test
