// What the reductions leave is held to closed forms, with no sampling.
#include "language/running.hpp"

namespace ideal::language::run_test {

TEST_CASE("observations that share their parents become one term") {
  const ReducedDensity density(
      requestFor("m ~ dnorm(0, 1); for (i in 1:60) { y[i] ~ dbern(phi(m)) }", "y <- rep(c(1, 1, 0), 20)"));
  CHECK_THAT(density.plan(), ContainsSubstring("planCollected(60, 3)"));
  checkCurve(density,
             [](double m) { return -m * m / 2 + 40 * std::log(normalBelow(m)) + 20 * std::log(normalBelow(-m)); });
}

TEST_CASE("a normal mean's data become one term, and keep their digits far from 0") {
  const double centre = GENERATE(0.0, 1e6);
  const Array offsets = Array::LinSpaced(41, -2, 3);
  const ReducedDensity density(
      requestFor(filledIn("m ~ dnorm(0, 1); for (i in 1:41) { y[i] ~ dnorm($c + m, 0.5) }", {{"$c", centre}}),
                 listed("y", centre + offsets)));
  CHECK_THAT(density.plan(), ContainsSubstring("planCollected(41, 1)"));
  checkCurve(density, [&](double m) { return -m * m / 2 - (offsets - m).square().sum() / 4; });
}

TEST_CASE("sufficient statistics keep the density of a regression with collinear covariates and groups") {
  const SamplingRequest request =
      requestFor(R"(
    for (j in 1:3) { b[j] ~ dnorm(0, 1) }
    tau ~ dgamma(1, 1)
    for (i in 1:30) { y[i] ~ dnorm(b[1] + b[2] * i + b[3] * 2 * i, tau); w[i] ~ dnorm(exp(b[1 + (i > 9)]), 2 * tau) })",
                 listed("y", Array::LinSpaced(30, 0, 9).sin()) + listed("w", Array::LinSpaced(30, 0, 7).cos()));
  const ReducedDensity reduced(request);
  const ReducedDensity whole(request, Reductions::forGibbs());
  CHECK_THAT(reduced.plan(), ContainsSubstring("planCollected(60, "));
  const Named<double> origin{{"b[1]", 0}, {"b[2]", 0}, {"b[3]", 0}, {"tau", 0}};
  const Named<double> point{{"b[1]", 0.4}, {"b[2]", -0.3}, {"b[3]", 0.2}, {"tau", 0.7}};
  CHECK_THAT(reduced.at(point).logDensity - reduced.at(origin).logDensity,
             WithinRel(whole.at(point).logDensity - whole.at(origin).logDensity, 1e-10));
}

TEST_CASE("a comparison far in the tail keeps its logarithm") {
  const ReducedDensity density(
      requestFor("m ~ dnorm(0, 1); pin ~ dnorm(m, 1); x ~ dnorm(m, 1); r ~ dbern(step(x - 30))", "r <- 1; pin <- 0"));
  checkCurve(density, [](double m) { return -m * m + std::log(normalBelow(m - 30)); });
}

TEST_CASE("a rounded observation has the mass of its interval") {
  const ReducedDensity density(
      requestFor("m ~ dnorm(0, 1); for (i in 1:2) { x[i] ~ dnorm(m, 1); y[i] ~ dround(x[i], 0) }", "y <- c(0, 2)"));
  checkCurve(density, [](double m) {
    const auto mass = [&](double y) { return std::log(normalBelow(y + 0.5 - m) - normalBelow(y - 0.5 - m)); };
    return -m * m / 2 + mass(0) + mass(2);
  });
}

TEST_CASE("a long hidden Markov chain has the forward algorithm's likelihood") {
  const Array y = (8 * Array::LinSpaced(200, 0, 40).sin()).round() / 4;
  const ReducedDensity density(requestFor(R"(
    m ~ dnorm(0, 1); z[1] ~ dbern(0.5)
    for (i in 2:200) { z[i] ~ dbern(0.1 + 0.7 * z[i - 1]) }
    for (i in 1:200) { y[i] ~ dnorm(m * z[i], 1) })",
                                          listed("y", y)));
  CHECK_THAT(density.plan(), ContainsSubstring("planSummedOut(200, z)"));
  checkCurve(density, [&](double m) {
    double total = -m * m / 2;
    double on = 0.5;
    for (const double seen : y) {
      const double chance = on * normalAt(seen, m) + (1 - on) * normalAt(seen);
      total += std::log(chance);
      on = 0.1 + 0.7 * on * normalAt(seen, m) / chance;
    }
    return total;
  });
}

TEST_CASE("a Poisson rate of 0 and a chance of 1 have finite gradients") {
  const SamplingRequest request = requestFor(R"(
    m ~ dnorm(0, 1); z ~ dbern(0.5); k ~ dbin(1 - z * ilogit(m), 3)
    none ~ dpois(z * exp(m)); all ~ dbin(1 - z * ilogit(m), 4); seen ~ dnorm(k, 1))",
                                             "none <- 0; all <- 4; seen <- 3");
  const auto [logDensity, slopes] =
      ReducedDensity(request, Reductions::forGibbs()).at({{"m", 0.6}, {"z", 0}, {"k", 3}});
  CHECK(std::isfinite(logDensity));
  CHECK_THAT(entryOf(slopes, "m"), WithinAbs(-0.6, 1e-12));

  checkCurve(ReducedDensity(requestFor("m ~ dnorm(0, 1); none ~ dpois(max(m, 0)); all ~ dbin(min(1, exp(-m)), 4)",
                                       "none <- 0; all <- 4")),
             [](double m) { return -m * m / 2 - 5 * std::max(m, 0.0); });
}

TEST_CASE("a branch that isn't taken doesn't spoil the gradient") {
  checkCurve(ReducedDensity(requestFor("m ~ dnorm(0, 1); y ~ dnorm(ifelse(m > 0, sqrt(m), m), 1)", "y <- 1")),
             [](double m) { return -m * m / 2 - std::pow(1 - (m > 0 ? std::sqrt(m) : m), 2) / 2; });
}

TEST_CASE("a root or a power of a clamped value has a finite gradient where it is clamped") {
  const double power = GENERATE(0.5, 0.7);
  for (const char* clamped : {"max(m, 0)", "step(m) * m"}) {
    CAPTURE(power, clamped);
    const std::string mean = filledIn("pow(" + std::string(clamped) + ", $p)", {{"$p", power}});
    checkCurve(ReducedDensity(requestFor("m ~ dnorm(0, 1); y ~ dnorm(" + mean + ", 1)", "y <- 1")),
               [&](double m) { return -m * m / 2 - std::pow(1 - std::pow(std::max(m, 0.0), power), 2) / 2; });
  }
}

TEST_CASE("unknowns are in one part only if a term ties them together") {
  const std::string priors = "a ~ dnorm(0, 1); b ~ dnorm(0, 1); c ~ dnorm(0, 1); x ~ dnorm(a, 1); z ~ dnorm(c, 1); ";
  const std::string data = "x <- 1; y <- 2; z <- 3";
  CHECK(ReducedDensity(requestFor(priors + "y ~ dnorm(b, 1)", data)).parts().size() == 3);
  CHECK(ReducedDensity(requestFor(priors + "y ~ dnorm(b + c, 1)", data)).parts().size() == 2);
  CHECK(ReducedDensity(requestFor(priors + "k ~ dbern(ilogit(a)); y ~ dnorm(b + k * c, 1)", data)).parts().size() == 1);
}

TEST_CASE("a negative precision stays impossible once its noise is integrated out") {
  const ReducedDensity density(
      requestFor("m ~ dnorm(0, 1); a ~ dnorm(0, m); b ~ dnorm(0, 1); r ~ dbern(step(a + b - 1))", "r <- 1"));
  CHECK(std::isfinite(density.at({{"m", 2}}).logDensity));
  CHECK(density.at({{"m", -2}}).logDensity == -infinity);
}

}  // namespace ideal::language::run_test
