#include "language/distributions/examples.hpp"

namespace ideal::language::examples {
namespace {

/// Kolmogorov and Smirnov's test at 40 of the draws. A right generator fails it once in 100,000 runs.
void checkDraws(const Law& law, int count) {
  Rng rng(7, Purpose::simulation);
  std::vector<double> draws(count);
  for (double& x : draws) x = drawFrom(law, rng);
  REQUIRE(std::ranges::all_of(draws, [&](double x) { return logAllowed(law, x).is(0); }));
  std::ranges::sort(draws);
  double widest = 0;
  for (int i = count / 80; i < count; i += count / 40) {
    const double share = real(std::ranges::upper_bound(draws, draws[i]) - draws.begin()) / count;
    widest = std::max(std::abs(std::exp(logMass(law, {-infinity, draws[i]}).number()) - share), widest);
  }
  CHECK(widest < 2.47 / std::sqrt(count));
}

}  // namespace

TEST_CASE("Each distribution's draws follow its CDF") {
  for (const Example& example : all) {
    CAPTURE(example.name);
    checkDraws(example.law(), 3000);
  }
}

TEST_CASE("Draws follow the CDF when truncation leaves only a sliver") {
  for (const Example& example : all) {
    CAPTURE(example.name);
    checkDraws(example.law({example.quantileAt(0.9), example.quantileAt(0.99)}), 80);
  }
}

TEST_CASE("Draws follow the CDF when truncated 30 or more standard deviations out") {
  const std::vector<std::pair<Example, Bounds>> cases{
      {{"dnorm", {0, 1}}, {30}},       {{"dnorm", {0, 1}}, {-200.01, -200}},
      {{"dexp", {1}}, {2000}},         {{"dgamma", {3, 1}}, {2000}},
      {{"dweib", {2, 1}}, {40}},       {{"dpois", {3000}}, {0, 900}},
      {{"dbin", {0.4, 5000}}, {4000}}, {{"dlogis", {0, 1}}, {-infinity, -900}}};
  for (const auto& [example, bounds] : cases) {
    CAPTURE(example.name);
    checkDraws(example.law(bounds), 200);
  }
}

TEST_CASE("Draws follow the CDF at tiny and huge parameters") {
  const std::vector<Example> cases{{"dgamma", {0.001, 0.001}},
                                   {"dgamma", {1e14, 1}},
                                   {"dbeta", {0.01, 0.5}},
                                   {"dbeta", {1e12, 3e12}},
                                   {"dbin", {0.3, 1e15}},
                                   {"dbin", {3e-15, 1e15}},
                                   {"dbin", {0.9, 6}},
                                   {"dpois", {1e15}},
                                   {"dpois", {0.4}},
                                   {"dt", {0, 1, 0.1}},
                                   {"dvonmises", {0.1, 500}},
                                   {"dvonmises", {-2, 0.5}},
                                   {"dbetabin", {0.2, 0.3, 30}},
                                   {"dwiener", {1, 0, 0.9, -6}},
                                   {"dwiener", {2, 0.2, 0.5, 0}}};
  for (const Example& example : cases) {
    CAPTURE(example.name, example.parameters);
    checkDraws(example.law(), 2000);
  }
}

TEST_CASE("A draw ends whatever its parameters are, and is not a number if they are invalid") {
  Rng rng(7, Purpose::simulation);
  for (const Example& example : all) {
    for (std::size_t place = 0; place < example.parameters.size(); ++place) {
      for (const double extreme : {notANumber, infinity, -1.0, 0.0, 1e-300, 1e300}) {
        CAPTURE(example.name, place, extreme);
        Law law = example.law();
        law.parameters[place] = extreme;
        const double x = drawFrom(law, rng);
        const bool valid = contains(law.distribution->signature.parameter(place).domain, extreme);
        CHECK((std::isnan(x) || (valid && logAllowed(law, x).is(0))));
      }
    }
  }
}

TEST_CASE("Two nodes of one law draw apart, and have its range") {
  Recording side;
  const Law law = Example{"dbin", {0.5, 20}}.law({8});
  const std::array nodes{drawNode(side.graph, law), drawNode(side.graph, law)};
  CHECK(nodes[0].isWhole());
  CHECK(nodes[0].range() == Interval{8, 20});
  const Matrix draws = side.drawsOf(nodes, 2000);
  const double lowest = std::exp(logDensity(law, 8).number());
  CHECK_THAT((draws.col(0).array() == 8).cast<double>().mean(), withinBinomialError(lowest, 2000));
  CHECK_THAT((draws.rowwise().sum().array() == 16).cast<double>().mean(), withinBinomialError(lowest * lowest, 2000));
}

}  // namespace ideal::language::examples
