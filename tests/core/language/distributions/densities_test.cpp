#include <boost/math/distributions/bernoulli.hpp>
#include <boost/math/distributions/beta.hpp>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/exponential.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/gamma.hpp>
#include <boost/math/distributions/laplace.hpp>
#include <boost/math/distributions/logistic.hpp>
#include <boost/math/distributions/lognormal.hpp>
#include <boost/math/distributions/negative_binomial.hpp>
#include <boost/math/distributions/non_central_chi_squared.hpp>
#include <boost/math/distributions/non_central_t.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/pareto.hpp>
#include <boost/math/distributions/poisson.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/distributions/uniform.hpp>
#include <boost/math/distributions/weibull.hpp>
#include <boost/math/special_functions/bessel.hpp>

#include "language/distributions/catalogue.hpp"
#include "language/distributions/examples.hpp"

namespace ideal::language::examples {
namespace {

double tailAt(const Law& law, Tail tail, double x) {
  return logTail(*law.distribution, law.parameters, tail, x).number();
}

/// Boost's distribution is that of (x − shift) × scale.
void checkAgainstBoost(const Example& example, const auto& theirs, double shift = 0, double scale = 1) {
  for (const double chance : {1e-7, 0.1, 0.5, 0.8, 1 - 1e-5}) {
    const Law law = example.law();
    const double x = example.quantileAt(chance);
    const double z = (x - shift) * scale;
    CAPTURE(example.name, example.parameters, x);
    CHECK_THAT(std::exp(logDensity(law, x).number()), WithinRel(scale * pdf(theirs, z), 1e-7));
    CHECK_THAT(std::exp(tailAt(law, Tail::lower, x)), WithinRel(cdf(theirs, z), 1e-7));
    CHECK_THAT(std::exp(tailAt(law, Tail::upper, x)), WithinRel(cdf(complement(theirs, z)), 1e-7));
    if (!isDiscrete(law)) CHECK_THAT(cdf(theirs, z), WithinRel(chance, 1e-7));
  }
}

double massBySumming(const Law& law, double from, double to) {
  const auto density = [&](double x) { return std::exp(logDensityAnywhere(law, x).number()); };
  if (!isDiscrete(law)) return integral(density, from, to);
  double total = 0;
  for (auto x = static_cast<int>(from); x <= to; ++x) total += density(x);
  return total;
}

}  // namespace

TEST_CASE("Every scalar distribution has an example on which it is tested") {
  for (const NamedDistribution& distribution : namedDistributions()) {
    CAPTURE(distribution.signature.name);
    CHECK(std::ranges::contains(all, distribution.signature.name, &Example::name) == (distribution.scalar != nullptr));
  }
}

TEST_CASE("Densities, both tails and quantiles agree with Boost's") {
  using namespace boost::math;
  checkAgainstBoost({"dbeta", {2.5, 0.7}}, beta_distribution(2.5, 0.7));
  checkAgainstBoost({"dchisq", {3.5}}, chi_squared(3.5));
  checkAgainstBoost({"ddexp", {0.5, 2}}, laplace(0.5, 0.5));
  checkAgainstBoost({"dexp", {1.7}}, exponential_distribution(1.7));
  checkAgainstBoost({"df", {3, 7}}, fisher_f(3, 7));
  checkAgainstBoost({"dgamma", {0.2, 4}}, gamma_distribution(0.2, 0.25));
  checkAgainstBoost({"dlnorm", {0.5, 4}}, lognormal(0.5, 0.5));
  checkAgainstBoost({"dlogis", {0.5, 2}}, logistic_distribution(0.5, 0.5));
  checkAgainstBoost({"dnchisqr", {2, 3}}, non_central_chi_squared(2, 3));
  checkAgainstBoost({"dnchisqr", {0.5, 5000}}, non_central_chi_squared(0.5, 5000));
  checkAgainstBoost({"dnorm", {-1, 4}}, normal(-1, 0.5));
  checkAgainstBoost({"dnt", {0.5, 4, 3}}, non_central_t(3, 1), 0, 2);
  checkAgainstBoost({"dnt", {6, 1, 40}}, non_central_t(40, 6));
  checkAgainstBoost({"dpar", {2, 1.5}}, pareto(1.5, 2));
  checkAgainstBoost({"dt", {0.5, 4, 1.5}}, students_t(1.5), 0.5, 2);
  checkAgainstBoost({"dunif", {-1, 3}}, uniform(-1, 3));
  checkAgainstBoost({"dweibull", {2, 4}}, weibull(2, 0.5));
  checkAgainstBoost({"dbern", {0.3}}, bernoulli(0.3));
  checkAgainstBoost({"dbinom", {0.3, 40}}, binomial(40, 0.3));
  checkAgainstBoost({"dnbinom", {0.3, 2.5}}, negative_binomial(2.5, 0.3));
  checkAgainstBoost({"dpois", {14.5}}, poisson(14.5));
}

TEST_CASE("The von Mises density is normalised by Boost's Bessel function") {
  for (const double kappa : {0.0, 0.3, 19.9, 20.1, 600.0}) {
    const double expected =
        kappa * std::cos(-1.5) - std::log(2 * std::numbers::pi * boost::math::cyl_bessel_i(0, kappa));
    const Law law = Example{"dvonmises", {1, kappa}}.law();
    CHECK_THAT(logDensityAnywhere(law, -0.5).number(), WithinRel(expected, 1e-12));
  }
}

TEST_CASE("A diffusion has the choices and the mean time that the gambler's ruin gives it") {
  const double a = 1.5;
  const double start = 0.4;
  for (const double drift : {-2.0, 0.8}) {
    const Law law = Example{"dwiener", {a, 0.3, start, drift}}.law();
    const double upper = std::expm1(-2 * drift * a * start) / std::expm1(-2 * drift * a);
    const auto density = [&](double x) { return std::exp(logDensity(law, x).number()); };
    CHECK_THAT(integral(density, 0.3, 20), WithinRel(upper, 1e-8));
    CHECK_THAT(integral(density, -20, -0.3), WithinRel(1 - upper, 1e-8));
    CHECK_THAT(integral([&](double x) { return x * (density(x) + density(-x)); }, 0.3, 20),
               WithinRel(0.3 + a * (upper - start) / drift, 1e-8));
  }
}

TEST_CASE("The mass between two points is the sum of the density, which truncation raises to 1") {
  for (const Example& example : all) {
    const double from = example.quantileAt(0.35);
    const double to = example.quantileAt(0.9);
    const Bounds between{from, to};
    CAPTURE(example.name, from, to);
    const Law law = example.law();
    CHECK_THAT(std::exp(logMass(law, between).number()), WithinRel(massBySumming(law, from, to), 1e-7));
    CHECK_THAT(massBySumming(example.law(between), from, to), WithinRel(1.0, 1e-7));
    CHECK_THAT(std::exp(tailAt(law, Tail::lower, from)) + std::exp(tailAt(law, Tail::upper, from)),
               WithinRel(1.0, 1e-9));
    CHECK(logMass(example.law(between), {}).is(0));
  }
}

TEST_CASE("Tails keep their digits after they have underflowed") {
  // With a whole shape, a gamma's or a beta's tail is a sum of the masses of counts.
  const auto summed = [](const Example& example, int first, int last) {
    std::vector<Expr> terms;
    for (int x = first; x <= last; ++x) terms.push_back(logDensity(example.law(), x));
    return logSumExp(terms).number();
  };
  const Example counts{"dpois", {3000}};
  const Example successes{"dbin", {0.4, 5000}};
  CHECK_THAT(logMass(counts.law(), {0, 900}).number(), WithinRel(summed(counts, 800, 900), 1e-10));
  CHECK_THAT(logMass(counts.law(), {6000}).number(), WithinRel(summed(counts, 6000, 6100), 1e-10));
  CHECK_THAT(logMass(successes.law(), {0, 500}).number(), WithinRel(summed(successes, 400, 500), 1e-10));
  CHECK_THAT(logMass(successes.law(), {4000, 4002}).number(), WithinRel(summed(successes, 4000, 4002), 1e-10));

  const Law standard = Example{"dnorm", {0, 1}}.law();
  const double farOut = -5000 - std::log(100.0) - logRootTwoPi + std::log1p(-1e-4 + 3e-8);
  CHECK_THAT(logMass(standard, {100, 101}).number(), WithinAbs(farOut, 1e-9));
  CHECK_THAT(logMass(standard, {-101, -100}).number(), WithinAbs(farOut, 1e-9));
  CHECK_THAT(logMass(standard, {0, 1e-20}).number(), WithinAbs(std::log(1e-20) - logRootTwoPi, 1e-9));
}

TEST_CASE("Bounds that cut nothing off leave the density as it was") {
  Graph graph;
  const Expr a = graph.variable(VariableKind::continuous, {0, infinity});
  const Expr x = graph.variable(VariableKind::continuous, {0, 1});
  CHECK(logDensity({&betaDistribution, {a, a}, {0, 1}}, x).isSame(logDensity({&betaDistribution, {a, a}}, x)));
  CHECK(logDensity({&uniformDistribution, {0, a}, {-1, a}}, x).isSame(logDensity({&uniformDistribution, {0, a}}, x)));
  CHECK(logMass({&normalDistribution, {0, a}}, {0}).isConstant());
}

TEST_CASE("A value is allowed only within the support, and if it is whole where it must be") {
  const Law law = Example{"dbin", {0.3, 10}}.law({1.5});
  for (const double x : {2.0, 10.0}) CHECK(logAllowed(law, x).is(0));
  for (const double x : {1.0, 2.5, 11.0, notANumber}) CHECK(logAllowed(law, x).is(-infinity));
}

}  // namespace ideal::language::examples
