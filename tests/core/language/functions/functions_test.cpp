#include "language/distributions/examples.hpp"
#include "language/functions/reference.hpp"

namespace ideal::language::examples {
namespace {

struct Recorded {
  std::string_view name;
  std::vector<double> arguments;
  double value;
};

/// As JAGS 4.3 prints them.
const std::vector<Recorded> smoothValues{
    {"cloglog", {0.3}, -1.03093},
    {"icloglog", {0.3}, 0.740723},
    {"logit", {0.3}, -0.847298},
    {"ilogit", {0.3}, 0.574443},
    {"probit", {0.3}, -0.524401},
    {"phi", {0.3}, 0.617911},
    {"logfact", {2.5}, 1.20097},
    {"loggam", {0.3}, 1.0958},
    {"tan", {0.3}, 0.309336},
    {"arcsin", {0.3}, 0.304693},
    {"acos", {0.3}, 1.2661},
    {"arctan", {0.3}, 0.291457},
    {"sinh", {0.3}, 0.30452},
    {"cosh", {0.3}, 1.04534},
    {"tanh", {0.3}, 0.291313},
    {"arcsinh", {0.3}, 0.295673},
    {"arccosh", {1.3}, 0.756433},
    {"atanh", {0.3}, 0.30952},
    {"sin", {0.3}, 0.29552},
    {"cos", {0.3}, 0.955336},
    {"exp", {2}, 7.38906},
    {"log", {3}, 1.09861},
    {"sqrt", {5}, 2.23607},
    {"abs", {-2}, 2},
    {"pow", {2, 3}, 8},
    {"^", {2, 3}, 8},
    {"/", {3, 2}, 1.5},
    {"-", {3, 2}, 1},
    {"+", {3, 2}, 5},
    {"*", {3, 2}, 6},
    {"NEG", {3}, -3},
    {"max", {1, 5, 3}, 5},
    {"min", {2, 5, 1}, 1},
    {"sum", {1, 5, 3}, 9},
    {"prod", {2, 5, 3}, 30},
    {"dnorm", {2, 0, 1}, 0.053991},
    {"pnorm", {2, 0, 1}, 0.97725},
    {"qnorm", {0.3, 1, 4}, 0.7378},
    {"logdensity.gen.gamma", {1, 2, 3, 0.4}, -1.58925},
    {"pgen.gamma", {1, 2, 3, 0.4}, 0.459375},
    {"logdensity.nt", {1, 0.5, 2, 3}, -1.03671},
    {"pnt", {1, 0.5, 2, 3}, 0.696919},
    {"logdensity.f", {1.5, 3, 7}, -1.45254},
    {"logdensity.t", {1, 0.5, 2, 3}, -0.962617},
    {"logdensity.lnorm", {2, 0.5, 3}, -1.11874},
    {"logdensity.logis", {1, 0.5, 2}, -0.933376},
    {"logdensity.dexp", {1, 0.5, 2}, -1},
    {"logdensity.par", {3, 2, 1.5}, -1.79176},
    {"logdensity.weib", {1.5, 2, 3}, -4.55278},
    {"logdensity.nchisqr", {1, 2, 3}, -2.04976},
    {"qt", {0.9, 0.5, 1, 3}, 2.13774},
    {"qbeta", {0.2, 2, 3}, 0.212317},
    {"qgamma", {0.7, 0.5, 2}, 0.268549},
    {"qnchisqr", {0.4, 2, 3}, 3.17851},
    {"qf", {0.95, 3, 7}, 4.34683},
};

const std::vector<Recorded> steppedValues{
    {"round", {-2.5}, -2},
    {"round", {2.5}, 3},
    {"trunc", {-2.5}, -2},
    {"step", {0}, 1},
    {"step", {-0.1}, 0},
    {"&&", {2, 3}, 1},
    {"&&", {0, 1}, 0},
    {"||", {0, 3}, 1},
    {"!", {2}, 0},
    {"!=", {3, 2}, 1},
    {"==", {1, 1 + 1e-15}, 0},
    {"equals", {1, 1 + 1e-15}, 1},
    {">", {2, 2}, 0},
    {">=", {2, 2}, 1},
    {"<", {1, 2}, 1},
    {"<=", {3, 2}, 0},
    {"ifelse", {0, 2, 3}, 3},
    {"dround", {1.26, 1}, 1.3},
    {"dround", {125, -1}, 120},
    {"dround", {3.5, 0}, 4},
    {"dsum", {1, 2}, 3},
    {"logdensity.hyper", {2, 5, 6, 4, 2}, -0.829279},
    {"phyper", {2, 5, 6, 4, 2}, 0.592727},
    {"logdensity.betabin", {2, 1.5, 3, 7}, -1.63997},
    {"pbetabin", {2, 1.5, 3, 7}, 0.578262},  // NOLINT(*-use-std-numbers): near 1 / √3 by chance
    {"logdensity.negbin", {3, 0.3, 2.5}, -2.19859},
    {"logdensity.bin", {5, 0.5, 4}, -infinity},
    {"qbin", {0.5, 0.3, 10}, 3},
    {"qpois", {0.99, 4}, 9},
    {"qpois", {1, 2}, infinity},
    {"qnegbin", {0.6, 0.3, 2.5}, 6},
    {"qhyper", {0.5, 5, 6, 4, 2}, 2},
    {"qnt", {0.1, 0.5, 2, 3}, -0.472908},
};

/// Checks the result where the first argument is constant, and where it is unknown until a program runs.
void checkArrays(std::string_view name, std::vector<ExprArray> arguments, const std::vector<double>& expected) {
  CAPTURE(name);
  const std::vector<Expr> folded = applied(name, arguments).elements;
  REQUIRE(folded.size() == expected.size());
  Graph graph;
  const std::vector<Expr> constants = arguments[0].elements;
  for (Expr& element : arguments[0].elements) element = graph.variable(VariableKind::continuous);
  const std::vector<Expr> results = applied(name, arguments).elements;
  Program program(graph, {.inputs = arguments[0].elements, .outputs = results});
  for (Index i = 0; i < std::ssize(constants); ++i) program.input(i) = constants[i].number();
  program.run();
  for (Index i = 0; i < std::ssize(expected); ++i) {
    CHECK_THAT(folded[i].number(), WithinRel(expected[i], 1e-5));
    CHECK_THAT(program.output(i), WithinRel(expected[i], 1e-5));
  }
}

}  // namespace

TEST_CASE("Functions of numbers give what JAGS gives") {
  for (const auto& table : {smoothValues, steppedValues}) {
    for (const auto& [name, arguments, value] : table) {
      CAPTURE(arguments);
      checkArrays(name, mapped(arguments, number), {value});
    }
  }
}

TEST_CASE("Functions' gradients agree with differences") {
  for (const Recorded& recorded : smoothValues) {
    CAPTURE(recorded.name);
    checkGradient([&](Exprs all) { return scalar(recorded.name, {all.begin(), all.end()}); }, recorded.arguments);
  }
}

TEST_CASE("Functions of vectors and matrices give what JAGS gives") {
  const ExprArray tied = vector({3, 1, 3, 2});
  checkArrays("rank", {tied}, {3, 1, 4, 2});
  checkArrays("order", {tied}, {2, 4, 1, 3});
  checkArrays("sort", {tied}, {1, 2, 3, 3});
  checkArrays("mean", {tied}, {2.25});
  checkArrays("sd", {vector({1, 2, 4})}, {1.52753});
  checkArrays("inprod", {tied, tied}, {23});
  checkArrays("c", {vector({1, 2}), number(5)}, {1, 2, 5});
  checkArrays("rep", {vector({1, 2}), number(2)}, {1, 2, 1, 2});
  checkArrays("rep", {vector({1, 2}), vector({2, 3})}, {1, 1, 2, 2, 2});
  checkArrays("ifelse", {vector({1, 0}), number(2), vector({3, 4})}, {2, 4});
  checkArrays("pnorm", {vector({1, 2}), number(0), number(1)}, {0.841345, 0.97725});
  checkArrays("dinterval", {number(2), vector({1, 2, 3})}, {1});
  checkArrays("dinterval", {number(2.5), vector({3, 2})}, {0});
  for (const auto& [t, y] : {Interval{0, 3}, {2.5, 6.5}, {9, 5}})
    checkArrays("interp.lin", {number(t), vector({1, 2, 4}), vector({3, 7, 5})}, {y});
  checkArrays("t", {matrix(2, {1, 2, 3, 4, 5, 6})}, {1, 3, 5, 2, 4, 6});
  checkArrays("logdet", {firstMatrix}, {2.78809});
  checkArrays("inverse", {firstMatrix},
              {0.676923, -0.276923, -0.153846, -0.276923, 0.476923, 0.153846, -0.153846, 0.153846, 0.307692});
  checkArrays("%*%", {firstMatrix, secondMatrix}, {2.2, 1.6, 0.3, 2.55, 5.9, -0.7, 0.55, 0.4, 1.7});
  checkArrays("%*%", {vector({1, 2}), matrix(2, {1, 2, 3, 4, 5, 6})}, {5, 11, 17});
  checkArrays("%*%", {matrix(2, {1, 2, 3, 4, 5, 6}), vector({1, 0, 2})}, {11, 14});
}

TEST_CASE("Each link undoes its inverse") {
  for (const LinkEntry& link : languageReference().links) {
    const Expr back = present(applyToScalars(*findInverseLink(link.name), std::array{scalar(link.name, {0.3})}));
    CHECK_THAT(back.number(), WithinRel(0.3, 1e-10));
  }
  CHECK(findInverseLink("exp") == nullptr);
}

TEST_CASE("Logic and rounding are known to be whole, and to hide no gradient") {
  Graph graph;
  const Expr x = graph.variable(VariableKind::continuous);
  for (const Expr& truth : {scalar("&&", {x, x + 1}), scalar("||", {x, 0}), scalar("!", {x}), scalar("!=", {x, 2})}) {
    CHECK(truth.range() == Interval{0, 1});
    CHECK((truth.isWhole() && !truth.isSmooth()));
  }
  for (const Expr& rounded : {scalar("round", {x}), scalar("trunc", {x})})
    CHECK((rounded.isWhole() && !rounded.isSmooth()));
}

TEST_CASE("A function refuses arguments of the wrong number or size, and results that are too large") {
  const auto why = [](std::string_view name, const std::vector<ExprArray>& arguments) {
    return refusalOf([&] { applied(name, arguments); });
  };
  const ExprArray pair = vector({1, 2});
  CHECK(why("log", {number(1), number(10)}) == "wrongArgumentCount(log, 1, 2, log(x))");
  CHECK(why("max", {}) == "needsArguments(max)");
  CHECK(why("mean", {vector({})}) == "argumentEmpty(mean)");
  CHECK(why("+", {pair, vector({1, 2, 3})}) == "argumentsDiffer(+, extentVector(2), extentVector(3))");
  CHECK(why("%*%", {firstMatrix, pair}) == "productMismatch(extentArray(3 × 3), extentVector(2))");
  CHECK(why("inverse", {pair}) == "needsSquareMatrix(inverse, extentVector(2))");
  CHECK(why("rep", {pair, number(1e12)}) == "resultTooLarge(rep, 2e+12, 5000000)");
  CHECK(why("rep", {pair, number(notANumber)}) == "repeatsNotCount(nan)");
  CHECK(why("sort", {vector({1, notANumber})}) == "sortingNotNumber(sort)");
  CHECK(why("interp.lin", {number(1), vector({2, 1}), pair}) == "pointsNotRising(1, 2)");
}

TEST_CASE("Everything that the reference lists can be found by each of its names") {
  const LanguageReference reference = languageReference();
  for (const DistributionEntry& entry : reference.distributions) {
    for (const std::string& alias : entry.aliases) CHECK(findDistribution(alias) == findDistribution(entry.name));
    CHECK(std::ranges::contains(distributionNames(), entry.name));
    CHECK(entry.functions.size() == (entry.truncatable ? 4 : entry.name.ends_with("sum") ? 0 : 1));
  }
  for (const FunctionEntry& entry : reference.functions) CHECK(std::ranges::contains(functionNames(), entry.name));
}

}  // namespace ideal::language::examples
