// Each reduction, and whatever it draws afterwards, is held to single-site updates on the unreduced graph.
#include "language/running.hpp"

namespace ideal::language::run_test {
namespace {

constexpr Reductions noReductions{false, false, false, false, false, false, false, false};

/// Compares the first two moments of all that is monitored. `step` must be in the plan, and not in the reference's.
SamplingResult checkAgainstGibbs(const std::string& step, const SamplingRequest& request) {
  SamplingRequest longer = byMethod("gibbs", request);
  longer.draws = 2000;
  const SamplingResult reference = resultOf(longer, noReductions);
  SamplingResult reduced = resultOf(request);
  CAPTURE(request.model, planOf(reduced));
  CHECK_THAT(planOf(reduced), ContainsSubstring(step));
  CHECK_THAT(planOf(reference), !ContainsSubstring(step));
  for (const auto& [name, summary] : reference.variables) {
    for (const int power : {1, 2}) {
      CAPTURE(name, power);
      const Array found = (drawsOf(reduced, name) - summary.mean).pow(power);
      const Array expected = (drawsOf(reference, name) - summary.mean).pow(power);
      const double error = std::hypot(errorOf(reduced, found), errorOf(reference, expected));
      CHECK_THAT(found.mean(), withinError(expected.mean(), error));
    }
  }
  return reduced;
}

}  // namespace

TEST_CASE("nodes with no observed descendant are drawn afterwards, jointly with the rest") {
  checkAgainstGibbs("planDrawnAfterwards(3, ", requestFor(R"(
    m ~ dnorm(0, 1); y ~ dnorm(m, 2)
    a ~ dnorm(m, 1) T(0, ); k ~ dpois(a); b ~ dbern(ilogit(k - m)); joint <- a * m)",
                                                          "y <- 1.2", {"m", "a", "k", "b", "joint"}));
}

TEST_CASE("an observed sum of normals fixes its last term") {
  const SamplingResult result =
      resultOf(byMethod(GENERATE("auto", "gibbs"),
                        requestFor("a ~ dnorm(1, 1); b ~ dnorm(0, 0.25); y ~ dsum(a, b)", "y <- 6", {"a", "b"})));
  CHECK_THAT(planOf(result), ContainsSubstring("planSolvedSums(1, b)"));
  checkMoments(result, "a", 2, 0.8);
  CHECK((drawsOf(result, "a") + drawsOf(result, "b") - 6).abs().maxCoeff() < 1e-12);
}

TEST_CASE("Poisson counts with an observed sum are multinomial") {
  const SamplingResult result = resultOf(byMethod(
      GENERATE("auto", "gibbs"), requestFor("a ~ dpois(1); b ~ dpois(3); c ~ dpois(4); y ~ dsum(a, b, c)", "y <- 8")));
  CHECK_THAT(planOf(result), ContainsSubstring("planSolvedSums(1, c)"));
  checkMoments(result, "a", 1, 7.0 / 8);
  checkMoments(result, "c", 4, 2);
}

TEST_CASE("gamma variables with an observed sum share it as a beta does") {
  const SamplingResult result = resultOf(requestFor("a ~ dgamma(2, 1); b ~ dgamma(3, 1); y ~ dsum(a, b)", "y <- 1"));
  checkMoments(result, "b", 0.6, 0.04);
}

TEST_CASE("normal noise that reaches one comparison is integrated out") {
  checkAgainstGibbs("planIntegratedCompared(6, ",
                    requestFor(R"(
    m ~ dnorm(0, 1); s ~ dunif(0.5, 2)
    for (i in 1:3) {
      first[i] ~ dnorm(m * i / 2, 1 / s^2); second[i] ~ dnorm(0, 2)
      r[i] ~ dbern(0.05 + 0.9 * step(first[i] - 2 * second[i] - 0.3))
    }
    joint <- first[1] * second[1])",
                               "r <- c(1, 0, 1)", {"m", "s", "first[1:2]", "second[2]", "joint"}));
}

TEST_CASE("noise of any law is integrated out, on either side of a comparison") {
  checkAgainstGibbs("planIntegratedCompared(4, ", requestFor(R"(
    m ~ dnorm(0, 1)
    a ~ dlogis(m, 2); b ~ dgamma(3, exp(m / 2)); c ~ dunif(m - 2, 3 + abs(m)); d ~ dnorm(m, 1) T(-0.5, )
    r[1] ~ dbern(ifelse(a > 0.5, 0.9, 0.2)); r[2] ~ dbern(ifelse(4 - 2 * b >= m, 0.8, 0.1))
    r[3] ~ dbern(ifelse(c < 1, 0.9, 0.3)); r[4] ~ dbern(ifelse(d <= 0.4, 0.9, 0.1)))",
                                                             "r <- c(1, 1, 0, 1)"));
}

TEST_CASE("noise that meets several thresholds is integrated out") {
  checkAgainstGibbs("planIntegratedCompared(2, ",
                    requestFor(R"(
    low ~ dnorm(-0.5, 2); high ~ dnorm(0.5, 2); pin ~ dnorm(high - low, 1)
    x[1] ~ dnorm(0.3, 1); x[2] ~ dlogis(0, 2)
    for (i in 1:2) {
      rating[i] <- step(x[i] - low) + step(x[i] - high) + (2 * x[i] > 3)
      y[i] ~ dnorm(rating[i], 2)
    })",
                               "y <- c(1.2, 2.4); pin <- 1", {"low", "high", "x", "rating"}));
}

TEST_CASE("nested noise is integrated out as one, and noise that trials share is kept") {
  const SamplingResult result = checkAgainstGibbs(
      "planIntegratedCompared(4, ", requestFor(R"(
    shared ~ dnorm(0, 1)
    for (i in 1:2) {
      stimulus[i] ~ dnorm(shared + i, 1); percept[i] ~ dnorm(0.5 * stimulus[i] - 1, 2)
      r[i] ~ dbern(0.02 + 0.96 * step(percept[i]))
    }
    joint <- stimulus[1] * percept[1])",
                                               "r <- c(1, 0)", {"shared", "stimulus", "percept", "joint"}));
  CHECK_THAT(planOf(result), ContainsSubstring("(1, shared)"));
}

TEST_CASE("of noise with an unknown correlation, only the last element is integrated out") {
  checkAgainstGibbs("planIntegratedCompared(1, x)", requestFor(R"(
    m ~ dnorm(0, 1); pin ~ dnorm(m, 1); rho ~ dunif(-0.5, 0.8)
    P[1, 1] <- 1; P[2, 2] <- 2; P[1, 2] <- rho; P[2, 1] <- rho
    x ~ dmnorm(c(m, 0), P); r ~ dbern(0.1 + 0.8 * step(x[1] - x[2] - 1)); joint <- x[1] * x[2])",
                                                               "r <- 1; pin <- 0", {"m", "rho", "x", "joint"}));
}

TEST_CASE("a comparison's outcome may set the law of later noise") {
  checkAgainstGibbs("planIntegratedCompared(2, ", requestFor(R"(
    a ~ dnorm(0.2, 1); first <- step(a); b ~ dnorm(first - 0.5, 1 + 3 * first)
    g ~ dgamma(2 + first, 2); y ~ dnorm(g + 2 * step(b), 1))",
                                                             "y <- 3", {"a", "b", "g", "first"}));
}

TEST_CASE("outcomes of comparisons that can't be summed out are sampled") {
  checkAgainstGibbs("planIntegratedCompared(14, x)", requestFor(R"(
    for (i in 1:14) { x[i] ~ dnorm(0, 1); above[i] <- step(x[i]); below[i] <- x[i] < 0 }
    total <- sum(above); y ~ dnorm(total - sum(below), 0.25))",
                                                                "y <- 6", {"x[1]", "total"}));
}

TEST_CASE("censored values are integrated out, and drawn within their intervals") {
  const SamplingResult result = checkAgainstGibbs("planIntegratedCensored(2, k)", requestFor(R"(
    rate ~ dgamma(4, 2)
    for (i in 1:3) { t[i] ~ dweib(2, rate); band[i] ~ dinterval(t[i], c(0.4, 1)) }
    for (i in 1:2) { k[i] ~ dpois(2 * rate); many[i] ~ dinterval(k[i], c(2, 4.5)) })",
                                                                                             R"(
    band <- c(0, 1, 2); many <- c(1, 2))"));
  CHECK_THAT(planOf(result), ContainsSubstring("planIntegratedCompared(3, t)"));
  CHECK(drawsOf(result, "t[3]").minCoeff() > 1);
  CHECK(drawsOf(result, "k[1]").minCoeff() == 3);
  CHECK(drawsOf(result, "k[1]").maxCoeff() == 4);
}

TEST_CASE("a censored value with other uses is confined to its interval, without rescaling its density") {
  checkAgainstGibbs("planConfined(2, ", requestFor(R"(
    m ~ dnorm(0, 1); a ~ dnorm(m, 1); b ~ dnorm(m, 1)
    above ~ dinterval(a, 1); ordered ~ dinterval(b, a); y ~ dnorm(a * b, 1))",
                                                   "above <- 1; ordered <- 0; y <- 0.5"));
}

TEST_CASE("unknowns that are only sorted are sampled in order, and shuffled afterwards") {
  checkAgainstGibbs("planOrdered(3, raw)", requestFor(R"(
    m ~ dnorm(0, 1)
    for (i in 1:3) { raw[i] ~ dnorm(m, 1) T(-2, 3); y[i] ~ dnorm(cut[i], 1) }
    cut <- sort(raw); joint <- raw[1] * raw[2])",
                                                      "y <- c(-1, 0.8, 1.5)", {"m", "raw", "cut", "joint"}));
}

TEST_CASE("sorted unknowns are left alone if their laws differ, or if one has another use") {
  const std::string sorted = "cut <- sort(c(a, b)); y ~ dnorm(cut[2], 1); a ~ dnorm(0, 1); ";
  for (const char* rest : {"b ~ dnorm(1, 1); z ~ dnorm(cut[1], 1)", "b ~ dnorm(0, 1); z ~ dnorm(a, 1)"})
    CHECK_THAT(ReducedDensity(requestFor(sorted + rest, "y <- 1; z <- 0")).plan(), !ContainsSubstring("planOrdered"));
}

TEST_CASE("a mixture's labels are summed out") {
  checkAgainstGibbs("planSummedOut(4, z)", requestFor(R"(
    w ~ dbeta(2, 2); m ~ dnorm(1, 1)
    for (i in 1:4) { z[i] ~ dbern(w); y[i] ~ dnorm(m * z[i], 1 + z[i]) }
    joint <- z[1] * m)",
                                                      "y <- c(2, -0.5, 0.7, 2)", {"w", "m", "z", "joint"}));
}

TEST_CASE("a hidden Markov chain is summed out, and drawn as a whole") {
  checkAgainstGibbs("planSummedOut(5, z)",
                    requestFor(R"(
    stay ~ dbeta(4, 2); z[1] ~ dcat(c(1, 2, 1))
    for (a in 1:3) { for (b in 1:3) { P[a, b] <- ifelse(a == b, stay, (1 - stay) / 2) } }
    for (i in 2:5) { z[i] ~ dcat(P[z[i - 1], ]) }
    for (i in 1:5) { y[i] ~ dnorm(z[i], 1) }
    same <- equals(z[2], z[3]); ends <- z[1] * z[5])",
                               "y <- c(0.5, 1.4, 2.2, 3.5, 2.8)", {"stay", "z", "same", "ends"}));
}

TEST_CASE("a switch between models is summed out, even where it sets another unknown's bounds") {
  checkAgainstGibbs("planSummedOut(1, which)", requestFor(R"(
    which ~ dbern(0.4); effect ~ dnorm(0, 1); sd ~ dunif(0.5, 1.5 + which)
    for (i in 1:3) { y[i] ~ dnorm(which * effect, 1 / sd^2) })",
                                                          "y <- c(1.4, 0.3, 1.9)"));
}

TEST_CASE("values with no prior mass are never drawn, though their children would be invalid") {
  const SamplingResult result = checkAgainstGibbs("planSummedOut(1, z)", requestFor(R"(
    z ~ dcat(c(1, 0, 2)); m ~ dnorm(0, 1); precision <- c(1, -1, 4); y ~ dnorm(m, precision[z]))",
                                                                                    "y <- 1.5"));
  CHECK((drawsOf(result, "z") - 2).abs().cwiseEqual(1).all());
}

TEST_CASE("indicators that one term ties together are sampled, while the others are still summed out") {
  const SamplingResult result =
      checkAgainstGibbs("planSummedOut(1, loose)", requestFor(R"(
    for (i in 1:14) { z[i] ~ dbern(0.3) }
    total <- sum(z); loose ~ dbern(0.5); y ~ dnorm(total, 0.5); other ~ dnorm(loose + z[1], 1))",
                                                              "y <- 8; other <- 2", {"z[1:2]", "total", "loose"}));
  CHECK_THAT(planOf(result), ContainsSubstring("planSingly(14, z)"));
}

TEST_CASE("a count with too many values to sum is sampled, and doesn't keep its neighbours from being summed out") {
  const SamplingResult result = checkAgainstGibbs("planSummedOut(1, z)", requestFor(R"(
    n ~ dbin(0.001, 30000); z ~ dbern(0.5); y ~ dbin(0.3 + 0.2 * z, n))",
                                                                                    "y <- 13"));
  CHECK_THAT(planOf(result), ContainsSubstring("planSingly(1, n)"));
}

TEST_CASE("a regression is reduced to its sufficient statistics") {
  checkAgainstGibbs("planCollected(12, ", requestFor(R"(
    a ~ dnorm(0, 0.1); b ~ dnorm(0, 0.1); tau ~ dgamma(2, 2)
    for (i in 1:12) { y[i] ~ dnorm(a + b * (i - 5) / 4, tau) })",
                                                     "y <- c(-1, 0.2, 0.1, 1.5, 0.4, 1.1, 2.6, 1.2, 2, 3.9, 2.5, 3)"));
}

TEST_CASE("members of a hierarchy are non-centred, whatever their law") {
  const std::string member =
      GENERATE("x[i] ~ dnorm(m, 1 / s^2)", "raw[i] ~ dnorm(0, 1); x[i] <- m + s * raw[i]", "x[i] ~ dt(m, 1 / s^2, 8)",
               "x[i] ~ dgamma(2 / s, exp(-m))", "x[i] ~ dbeta(1 + 3 * ilogit(m), 2 / s)",
               "x[i] ~ dnorm(m, 1 / s^2) T(0, )", "x[i] ~ dnorm(0, 1 / s^2) T(, m)");
  checkAgainstGibbs("planNonCentred(3, ", requestFor("m ~ dnorm(0, 2); s ~ dunif(0.4, 1.5); for (i in 1:3) {" + member +
                                                         "; y[i] ~ dnorm(x[i], i) }",
                                                     "y <- c(0.2, 1.4, 0.7)", {"m", "s", "x[1]", "x[3]"}));
}

TEST_CASE("a random walk is non-centred") {
  checkAgainstGibbs("planNonCentred(", requestFor(R"(
    s ~ dunif(0.3, 1.5); x[1] ~ dnorm(0, 1)
    for (i in 2:12) { x[i] ~ dnorm(x[i - 1], 1 / s^2) }
    for (i in 1:6) { y[i] ~ dnorm(x[2 * i], 2) })",
                                                  "y <- c(0, 1, 0.5, 2, 3, 2.2)", {"s", "x[1]", "x[6:7]", "x[12]"}));
}

TEST_CASE("independent parts are sampled alone, and stay independent") {
  checkAgainstGibbs("planParts(3)", requestFor(R"(
    for (i in 1:3) { p[i] ~ dbeta(2, 2); k[i] ~ dbin(p[i], 10) }
    gap <- p[1] - p[2])",
                                               "k <- c(3, 3, 9)", {"p", "gap"}));
}

}  // namespace ideal::language::run_test
