#include "language/distributions/examples.hpp"

namespace ideal::language::examples {
namespace {

LawDomain domainOf(const Example& example, std::size_t place) {
  return example.law().distribution->signature.parameter(place).domain;
}

/// By the parameters, the value and both bounds.
void checkDensityGradient(const Example& example, double x, Interval bounds) {
  CAPTURE(example.name, example.parameters, x, bounds);
  const std::size_t count = example.parameters.size();
  std::vector<double> at = example.parameters;
  at.append_range(std::array{x, bounds[0], bounds[1]});
  checkGradient(
      [&](Exprs all) {
        return logDensity({example.law().distribution, {all.begin(), all.end() - 3}, {all[count + 1], all[count + 2]}},
                          all[count]);
      },
      at,
      [&](std::size_t i) {
        return i < count ? domainOf(example, i) == LawDomain::count : isDiscrete(example.law()) || std::isinf(at[i]);
      });
}

/// The log density and its slope by the first parameter, which is unknown when it is compiled.
std::array<double, 2> withUnknownFirst(const Example& example, double x) {
  Graph graph;
  Law law = example.law();
  law.parameters[0] = graph.variable(VariableKind::continuous);
  Program program(graph, {.inputs = Exprs(law.parameters).first(1), .sum = logDensity(law, x)});
  program.input(0) = example.parameters[0];
  program.run();
  program.differentiate();
  return {program.sum(), program.slope(0)};
}

}  // namespace

TEST_CASE("Each log density's gradient agrees with differences, however it is truncated") {
  for (const Example& example : all) {
    const double from = example.quantileAt(0.35);
    const double x = example.quantileAt(0.6);
    const double to = example.quantileAt(0.9);
    for (const Interval bounds : {Interval{-infinity, infinity}, {from, infinity}, {-infinity, to}, {from, to}})
      checkDensityGradient(example, x, bounds);
  }
}

TEST_CASE("Gradients hold when the bounds are far out in either tail, or outside the support") {
  checkDensityGradient({"dnorm", {-1, 4}}, 20.1, {20, 21});
  checkDensityGradient({"dnorm", {-1, 4}}, -20.1, {-21, -20});
  checkDensityGradient({"dlogis", {0.5, 2}}, 501, {500, 502});
  checkDensityGradient({"dexp", {2}}, 501, {500, 502});
  checkDensityGradient({"dgamma", {2.5, 3}}, 401, {400, 402});
  for (const Example& example : {Example{"dlnorm", {0.5, 3}}, {"dweib", {2, 3}}, {"dexp", {2}}, {"dbeta", {2, 3}}})
    checkDensityGradient(example, 0.5, {-1, 1.5});
}

TEST_CASE("An observed value's gradient is right where its terms are rearranged to collect") {
  for (const Example& example : {Example{"dvonmises", {1, 30}}, {"dwiener", {0.7, 0.3, 0.4, 0.8}}, {"dnorm", {1, 2}}}) {
    checkGradient([&](Exprs all) { return logDensity({example.law().distribution, {all.begin(), all.end()}}, -0.9); },
                  example.parameters);
  }
}

TEST_CASE("Densities and gradients are finite at the edges that real models reach") {
  CHECK(withUnknownFirst({"dpois", {0}}, 0) == std::array{0.0, -1.0});
  CHECK(withUnknownFirst({"dbin", {0, 5}}, 0) == std::array{0.0, -5.0});
  CHECK(withUnknownFirst({"dbin", {1, 5}}, 5) == std::array{0.0, 5.0});
  CHECK(withUnknownFirst({"dbern", {1}}, 1) == std::array{0.0, 1.0});
  CHECK(withUnknownFirst({"dnegbin", {1, 2}}, 0) == std::array{0.0, 2.0});
  CHECK(logDensity(Example{"dnegbin", {0.5, 0}}.law(), 0).is(0));
  for (const double x : {0.0, 1.0}) CHECK(logDensity(Example{"dbeta", {1, 1}}.law(), x).is(0));
}

TEST_CASE("An unknown parameter that strays from its domain makes any value impossible") {
  for (const Example& example : all) {
    const double x = example.quantileAt(0.01);
    for (std::size_t place = 0; place < example.parameters.size(); ++place) {
      for (const double stray : {-0.5, -2.5, 1.5}) {
        if (contains(domainOf(example, place), stray)) continue;
        CAPTURE(example.name, place, stray);
        Graph graph;
        Law law = example.law();
        law.parameters[place] = graph.variable(VariableKind::continuous);
        Program program(graph, {.inputs = Exprs(law.parameters).subspan(place, 1), .sum = logDensity(law, x)});
        program.input(0) = stray;
        program.run();
        CHECK(program.sum() == -infinity);
      }
    }
  }
}

}  // namespace ideal::language::examples
