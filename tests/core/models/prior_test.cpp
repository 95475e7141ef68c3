#include "distributions/prior.hpp"

#include "models/coordinate.hpp"
#include "support.hpp"

namespace ideal {
namespace {

/// Each family, whole and cut, on each kind of support.
std::vector<Prior> priors() {
  return {Prior(Uniform{-2, 6}),
          Prior(Uniform{0, 1e-90}),
          Prior(Normal{3, 1e40}),
          Prior(Lognormal{-1, 2}),
          Prior(Loguniform{0.01, 30}),
          Prior(Beta{2, 5}),
          Prior(Beta{0.5, 1}),
          Prior(Uniform{-1, 3}).within({0, 1}),
          Prior(Normal{-1, 2}).within({0, infinity}),
          Prior(Normal{0.2, 0.5}).within({0, 1}),
          Prior(Lognormal{0, 1}).within({0, 1})};
}

}  // namespace

TEST_CASE("priors have the textbook densities") {
  const double peak = reference::logNormalDensity(0);
  CHECK_THAT(Prior(Uniform{-2, 6}).logDensity(1.0), WithinAbs(-std::log(8), 1e-12));
  CHECK_THAT(Prior(Normal{1, 2}).logDensity(5.0), WithinAbs(peak - 2 - std::log(2), 1e-12));
  CHECK_THAT(Prior(Lognormal{1, 2}).logDensity(std::exp(3)), WithinAbs(peak - 0.5 - std::log(2) - 3, 1e-12));
  CHECK_THAT(Prior(Loguniform{1, std::exp(2)}).logDensity(3.0), WithinAbs(-std::log(6), 1e-12));
  CHECK_THAT(Prior(Beta{2, 3}).logDensity(0.25), WithinAbs(std::log(12 * 0.25 * 0.75 * 0.75), 1e-12));
}

TEST_CASE("a normal prior cut at its mean is twice as dense") {
  const Prior half = Prior(Normal{0, 1}).within({0, infinity});
  CHECK_THAT(half.logDensity(1.0), WithinAbs(std::log(2) + reference::logNormalDensity(1), 1e-11));
  CHECK_THAT(half.cdf(1), WithinAbs(2 * reference::normalCdf(1) - 1, 1e-11));
  CHECK(half.cdf(-1) == 0);
}

TEST_CASE("over its coordinate a prior integrates to 1, with its median at 0 and its middle 68% two units wide") {
  for (const Prior& prior : priors()) {
    CAPTURE(prior.written(), prior.support());
    const Coordinate coordinate(prior);
    const auto density = [&](double u) {
      const auto [value, slope] = coordinate.map(u);
      return std::exp(prior.logDensity(value)) * slope;
    };
    const auto massBelow = [&](double u) { return reference::integral(density, -30, u); };
    const auto quantileAt = [&](double z) {
      return reference::root([&](double u) { return prior.cdf(coordinate.valueAt(u)) - reference::normalCdf(z); }, -5,
                             5);
    };
    CHECK_THAT(massBelow(30), WithinAbs(1, 1e-8));
    CHECK_THAT(massBelow(0), WithinAbs(0.5, 1e-5));
    CHECK_THAT(massBelow(0.7), WithinAbs(prior.cdf(coordinate.valueAt(0.7)), 1e-5));
    CHECK_THAT(quantileAt(1) - quantileAt(-1), WithinAbs(2, 1e-8));
  }
}

TEST_CASE("a value leads back to its coordinate") {
  for (const Prior& prior : priors()) {
    CAPTURE(prior.written(), prior.support());
    const Coordinate coordinate(prior);
    for (const double u : {-6.0, -0.2, 0.0, 4.0})
      CHECK_THAT(coordinate.coordinateOf(coordinate.valueAt(u)), WithinAbs(u, 1e-9));
  }
}

TEST_CASE("a written prior is read whatever its case and spacing") {
  CHECK(Prior::parse(" Normal ( -1.5 , 2e1 ) ").written() == "normal(-1.5, 20)");
  for (const std::string written : {"uniform(0, 1000)", "lognormal(0.5, 2)", "beta(1, 10)"})
    CHECK(Prior::parse(written).written() == written);
}

TEST_CASE("an unreadable prior is quoted in its refusal") {
  for (const std::string written : {"", "normal", "gamma(1, 2)", "normal(1)", "normal(0, 1", "normal(0, 1, 2)",
                                    "normal(0, 1) x", "normal(a, b)", "uniform(0, inf)", "beta(nan, 1)"})
    CHECK_THROWS_WITH(
        Prior::parse(written),
        "unreadablePrior(" + written +
            ", uniform(low, high), normal(mean, sd), lognormal(mean, sd), loguniform(low, high), beta(a, b))");
}

TEST_CASE("an impossible prior is refused by its value") {
  CHECK_THROWS_WITH(Prior::parse("uniform(7, 3)"), ContainsSubstring("uniformReversed(7, 3)"));
  CHECK_THROWS_WITH(Prior::parse("normal(0, -2)"), ContainsSubstring(", -2)"));
  CHECK_THROWS_WITH(Prior::parse("lognormal(1, 0)"), ContainsSubstring(", 0)"));
  CHECK_THROWS_WITH(Prior::parse("beta(2, -4)"), ContainsSubstring(", -4)"));
  CHECK_THROWS_WITH(Prior(Uniform{2, 3}).within({0, 1}), ContainsSubstring("uniform(2, 3)"));
  CHECK_THROWS_WITH(Prior(Normal{-50, 1}).within({0, infinity}), ContainsSubstring("normal(-50, 1)"));
}

}  // namespace ideal
