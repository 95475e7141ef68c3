#include "language/distributions/examples.hpp"

namespace ideal::language::examples {
namespace {

std::string refusalOfRelation(std::string_view name, const std::vector<ExprArray>& arguments,
                              const std::vector<std::optional<double>>& data = {}, const Bounds& truncation = {}) {
  return refusalOf([&] { Recording(data).follow(name, arguments, truncation); });
}

}  // namespace

TEST_CASE("An invalid argument is refused by its role") {
  const auto why = [](std::string_view name, const std::vector<ExprArray>& arguments) {
    return refusalOfRelation(name, arguments);
  };
  CHECK(why("dnorm", {number(0), number(-1)}) ==
        "parameterInvalid(dnorm, rolePrecision, domainPositive, -1, dnorm(mu, tau))");
  CHECK(why("dbin", {number(10), number(0.5)}) == "parameterInvalid(dbin, roleChance, domainChance, 10, dbin(p, n))");
  CHECK(why("dcat", {vector({1, notANumber})}) == "parameterNotFinite(dcat, roleWeights)");
  CHECK(why("dcat", {vector({0, 0})}) == "weightsAllZero(dcat)");
  CHECK(why("dcat", {vector({})}) == "parameterEmpty(dcat, roleWeights)");
  CHECK(why("dunif", {number(2), number(1)}) == "uniformEndsReversed(2, 1)");
  CHECK(why("dhyper", {number(5), number(6), number(12), number(1)}) == "drawnTooMany(12, 11)");
  CHECK(why("dnorm", {number(0)}) == "wrongArgumentCount(dnorm, 2, 1, dnorm(mu, tau))");
  CHECK(why("dnorm", {vector({0, 1}), number(1)}) ==
        "parameterDimensions(dnorm, roleMean, extentScalar, extentVector(2))");
  CHECK(why("dmnorm", {vector({0, 1}), firstMatrix}) ==
        "parameterDimensions(dmnorm, rolePrecisionMatrix, extentArray(2 × 2), extentArray(3 × 3))");
  CHECK(why("dmnorm", {vector({0, 1}), matrix(2, {1, 2, 2, 1})}) == "matrixNotPositiveDefinite(dmnorm)");
  CHECK(why("dmnorm", {vector({0, 1, 2}), matrix(3, {2, 1, 0, 0, 2, 0, 0, 0, 2})}) ==
        "matrixNotSymmetric(dmnorm, 2, 1)");
  CHECK(why("dwish", {firstMatrix, number(2)}) == "wishartTooFewDegrees(3, 2)");
  CHECK(why("dsample", {vector({1, 2}), number(3)}) == "sampleTooLarge(3, 2)");

  Graph graph;
  CHECK(why("dbin", {number(0.5), number(graph.variable(VariableKind::continuous))}) ==
        "parameterNotDiscrete(dbin, roleTrials)");
}

TEST_CASE("An impossible observation is refused with its cause") {
  const auto why = refusalOfRelation;
  CHECK(why("dbin", {number(0.5), number(10)}, {12}, {}) == "observedAboveTrials(12, dbin, 10)");
  CHECK(why("dcat", {vector({1, 1, 1})}, {0}, {}) == "categoryZero(3)");
  CHECK(why("dcat", {vector({1, 0, 1})}, {2}, {}) == "categoryHasNoWeight(2)");
  CHECK(why("dbern", {number(0.5)}, {2}, {}) == "observedNotBinary(2)");
  CHECK(why("dbern", {number(0)}, {1}, {}) == "observedHasNoChance(1, dbern)");
  CHECK(why("dpois", {number(2)}, {2.5}, {}) == "observedNotWhole(2.5, dpois)");
  CHECK(why("dexp", {number(2)}, {-1}, {}) == "observedBelowSupport(-1, dexp, 0)");
  CHECK(why("dbeta", {number(2), number(2)}, {1}, {}) == "observedAtEnd(1, dbeta)");
  CHECK(why("dnorm", {number(0), number(1)}, {-1}, {0}) == "observedBelowTruncation(-1, 0)");
  CHECK(why("dwiener", {number(1), number(0.3), number(0.5), number(1)}, {-0.2}, {}) == "observedTooSoon(0.2, 0.3)");
  CHECK(why("dmulti", {vector({1, 1}), number(5)}, {1, 2}, {}) == "countsDontAddUp(3, dmulti, 5)");
  CHECK(why("ddirch", {vector({1, 1})}, {20, 80}, {}) == "sharesDontAddUp(100)");
  CHECK(why("ddirch", {vector({1, 1})}, {0.5}, {}) == "partlyObserved(ddirch)");
  CHECK(why("dinterval", {number(0), number(1)}, {2}, {}) == "intervalOutOfRange(1, 2)");
  CHECK(why("dinterval", {number(1), number(1)}, {1}, {}) == "intervalImpossible(1, 1, inf)");
  CHECK(why("dsum", {number(1), number(1)}, {3}, {}) == "observedDisagrees(3, 2)");
}

TEST_CASE("Bounds that leave nothing are refused") {
  CHECK(refusalOfRelation("dnorm", {number(0), number(1)}, {}, {2, 1}) == "truncationReversed(2, 1)");
  CHECK(refusalOfRelation("dexp", {number(1)}, {}, {-2, 0}) == "truncationLeavesNothing(dexp, x ≥ 0)");
  CHECK(refusalOfRelation("ddirch", {vector({1, 1})}, {}, {0, 1}) == "cannotTruncate(ddirch)");
}

}  // namespace ideal::language::examples
