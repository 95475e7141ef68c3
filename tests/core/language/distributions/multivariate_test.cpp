#include "language/distributions/examples.hpp"
#include "language/distributions/formulas/matrices.hpp"
#include "language/expression/linear_form.hpp"

namespace ideal::language::examples {
namespace {

constexpr Index jointDraws = 2000;

Matrix drawsFrom(std::string_view name, const std::vector<ExprArray>& arguments) {
  Recording side;
  return side.drawsOf(side.follow(name, arguments), jointDraws);
}

void checkMean(const Array& draws, double expected) {
  const double variance = (draws - draws.mean()).square().mean();
  CHECK_THAT(draws.mean(), withinError(expected, std::sqrt(variance / real(draws.size())) + 1e-12));
}

double likelihoodOf(std::string_view name, const ExprArray& x, const std::vector<ExprArray>& arguments) {
  Recording side(mapped(x.elements, [](const Expr& one) { return std::optional(one.number()); }));
  side.follow(name, arguments);
  return side.logLikelihood.number();
}

}  // namespace

TEST_CASE("Multivariate log densities are JAGS's, as observations and as functions") {
  struct Case {
    std::string name;
    ExprArray x;
    std::vector<ExprArray> arguments;
    double expected;
  };
  const ExprArray x = vector({1, 2, -1});
  const ExprArray mu = vector({0, 0.5, 1});
  const std::vector<Case> cases{
      {"mnorm", x, {mu, firstMatrix}, -17.2378},
      {"mnorm.vcov", x, {mu, firstMatrix}, -5.07202},
      {"mt", x, {mu, firstMatrix, number(3.5)}, -8.68852},
      {"wish", secondMatrix, {firstMatrix, number(4.5)}, -4.99396},
      {"dirch", vector({0.2, 0.5, 0.3}), {vector({1.5, 3, 0.7})}, 0.820586},
      {"dirch", vector({0.2, 0.8, 0}), {vector({1, 3, 0})}, 0.652325},
      {"multi", vector({1, 0, 4}), {vector({1, 3, 2}), number(5)}, -4.57677},
      {"sample", vector({1, 0, 1, 0}), {vector({1, 2, 3, 0.5}), number(2)}, -1.54045},
      {"cat", number(2), {vector({1, 3, 4})}, -0.980829},
      {"interval", number(1), {number(2), vector({1, 3})}, 0},
  };
  for (auto [name, value, arguments, expected] : cases) {
    CAPTURE(name);
    CHECK_THAT(likelihoodOf("d" + name, value, arguments), WithinRel(expected, 1e-5));
    arguments.insert(arguments.begin(), value);
    CHECK_THAT(applied("logdensity." + name, arguments).elements[0].number(), WithinRel(expected, 1e-5));
  }
  CHECK(applied("logdensity.multi", {vector({1, 2}), vector({1, 3}), number(4)}).elements[0].is(-infinity));
}

TEST_CASE("Multivariate gradients agree with differences, by the matrix too") {
  for (const std::string name : {"mnorm", "mnorm.vcov", "mt", "wish"}) {
    CAPTURE(name);
    const auto formula = [&](Exprs v) {
      const ExprArray symmetric = matrix(3, {v[0], v[1], v[2], v[1], v[3], v[4], v[2], v[4], v[5]});
      std::vector arguments{vector({1, v[6], -1}), vector({0, 0.5, v[7]}), symmetric};
      if (name == "mt") arguments.push_back(number(v[7]));
      if (name == "wish") arguments = {secondMatrix, symmetric, number(v[7])};
      return applied("logdensity." + name, arguments).elements[0];
    };
    checkGradient(formula, {2, 1, 0.5, 3, -1, 4, 2, 3.5});
  }
}

TEST_CASE("Multivariate draws have the means and covariances of their closed forms") {
  const std::vector<Expr> inverse = applied("inverse", {firstMatrix}).elements;
  const ExprArray zeros = vector({0, 0, 0});
  const Matrix byPrecision = drawsFrom("dmnorm", {zeros, firstMatrix});
  const Matrix byCovariance = drawsFrom("dmnorm.vcov", {zeros, firstMatrix});
  const Matrix student = drawsFrom("dmt", {zeros, firstMatrix, number(10)});
  const Matrix wishart = drawsFrom("dwish", {firstMatrix, number(4.5)});
  for (Index k = 0; k < 9; ++k) {
    CAPTURE(k);
    const auto products = [&](const Matrix& draws) { return Array(draws.col(k % 3).cwiseProduct(draws.col(k / 3))); };
    const double v = inverse[k].number();
    checkMean(products(byPrecision), v);
    checkMean(products(byCovariance), firstMatrix.elements[k].number());
    checkMean(products(student), v * 10 / 8);
    checkMean(wishart.col(k), 4.5 * v);
    checkMean((wishart.col(k).array() - 4.5 * v).square(),
              4.5 * (v * v + inverse[k % 3 * 4].number() * inverse[k / 3 * 4].number()));
  }
}

TEST_CASE("Shares and counts add up, follow their weights, and stay 0 where the weight is") {
  const ExprArray weights = vector({1, 0, 3, 4, 0});
  const Matrix shares = drawsFrom("ddirich", {weights});
  const Matrix counts = drawsFrom("dmulti", {weights, number(16)});
  for (Index k = 0; k < 5; ++k) {
    const double weight = weights.elements[k].number();
    checkMean(shares.col(k), weight / 8);
    checkMean(shares.col(k).array().square(), weight * (weight + 1) / 72);
    checkMean(counts.col(k), 2 * weight);
  }
  CHECK(shares.rowwise().sum().isOnes(1e-12));
  CHECK((counts.rowwise().sum().array() == 16).all());

  // The subsets have weights 1 × 2, 1 × 3 and 2 × 3.
  const Matrix taken = drawsFrom("dsample", {vector({1, 2, 3}), number(2)});
  checkMean(taken.col(0), 5.0 / 11);
  checkMean(taken.col(2), 9.0 / 11);
}

TEST_CASE("A partly observed multinomial shares the remaining trials among the missing counts") {
  Recording side({std::nullopt, 6, std::nullopt});
  const Matrix counts = side.drawsOf(side.follow("dmulti", {vector({1, 4, 3}), number(10)}), jointDraws);
  checkMean(counts.col(0), 1);
  checkMean(counts.col(2), 3);
  CHECK_THAT(side.logLikelihood.number(), WithinRel(std::log(210.0 / 1024), 1e-12));
}

TEST_CASE("An observed multinomial's chain cancels to a logarithm for each weight and one for their sum") {
  Recording side({1, 2, 3, 4});
  std::vector<Expr> weights(4);
  for (Expr& weight : weights) weight = side.graph.variable(VariableKind::continuous, {0, infinity});
  side.follow("dmulti", {vector(weights), number(10)});
  LinearForm terms = LinearForm::of(side.logLikelihood);
  CHECK(terms.terms().size() == 5);
  CHECK(terms.weightOf(log(weights[3])) == 4);
  CHECK(terms.weightOf(log(sum(weights))) == -10);
}

TEST_CASE("The factors that are remembered for one graph are not given to the next") {
  for (const double offDiagonal : {0.5, 0.25, 0.5}) {
    Graph graph;
    const Expr v = graph.variable(VariableKind::continuous);
    // Later nodes then have other numbers than in the last graph.
    if (offDiagonal == 0.25) graph.variable(VariableKind::setting);
    const std::vector<Expr> elements{v, 0.5, 0.5, v};
    for (int pass = 0; pass < 2; ++pass) CHECK(factorsOf(elements, "inverse").lower(1, 0).isSame(0.5 / v));
  }
}

TEST_CASE("Observed intervals, roundings and sums become constraints on their arguments") {
  const auto constraint = [](std::string_view name, double observed, const ExprArray& second) {
    Recording side({observed});
    side.follow(name, {number(side.graph.variable(VariableKind::continuous)), second});
    const Law& law = side.laws.at(0);
    CHECK(logAllowed(law, observed).is(0));
    if (law.distribution != &intervalConstraint)
      return law.distribution == &equalityConstraint ? Interval{observed, observed} : Interval{};
    return Interval{law.parameters[1].number(), law.parameters[2].number()};
  };
  CHECK(constraint("dinterval", 0, vector({1, 3})) == Interval{-infinity, 1});
  CHECK(constraint("dinterval", 1, vector({1, 3})) == Interval{1, 3});
  CHECK(constraint("dinterval", 2, vector({1, 3})) == Interval{3, infinity});
  CHECK(constraint("dround", 120, number(-1)) == Interval{std::nextafter(115, 0), 125});
  CHECK(constraint("dround", 130, number(-1)) == Interval{125, std::nextafter(135, 0)});
  CHECK(constraint("dsum", 7, number(2)) == Interval{7, 7});
  CHECK(constraint("sum", 7, vector({1, 3})) == Interval{7, 7});
}

}  // namespace ideal::language::examples
