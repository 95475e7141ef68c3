#include "math/batch.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "diagnostics/summary.hpp"
#include "inference/importance/chart.hpp"
#include "math/random.hpp"

namespace ideal {
namespace {

double worstRelativeError(const Array& found, const Array& exact) { return (found / exact - 1).abs().maxCoeff(); }

Array eachOf(const Array& values, long double (*function)(long double)) {
  return values.unaryExpr([&](double x) { return static_cast<double>(function(x)); });
}

}  // namespace

TEST_CASE("a batch's exp, log and log1p are within 2e-15 of long double's over their whole range") {
  const Array exponents = Array::LinSpaced(20'001, -706.1, 709.3);
  const Array near = Array::LinSpaced(20'002, -0.9, 2.3);
  const Array powers = eachOf(exponents, expl);
  CHECK(worstRelativeError(exponentials(exponents), powers) < 2e-15);
  CHECK(worstRelativeError(exponentials(near), eachOf(near, expl)) < 2e-15);
  CHECK(worstRelativeError(logarithms(powers), eachOf(powers, logl)) < 2e-15);
  CHECK(worstRelativeError(logarithms(1 + near), eachOf(1 + near, logl)) < 2e-15);
  for (const Array& values : {powers, near}) {
    Array found(values.size());
    mapRows(values.matrix(), found, [](auto load) { return log1p(load(0)); });
    CHECK(worstRelativeError(found, eachOf(values, log1pl)) < 2e-15);
  }
}

TEST_CASE("a batch's exp and log treat zeros, infinities and NaN as the standard library does") {
  const Array powers = exponentials(Array{{-infinity, -800, 0, 800, infinity, std::nan("")}});
  CHECK((powers.head(5) == Array{{0, 0, 1, infinity, infinity}}).all());
  CHECK(std::isnan(powers[5]));
  const Array logs = logarithms(Array{{0, 1e-320, 1, infinity, -1, std::nan("")}});
  CHECK((logs.head(4) == Array{{-infinity, std::log(1e-320), 0, infinity}}).all());
  CHECK(logs.tail(2).isNaN().all());
}

TEST_CASE("draws are sorted as the standard library sorts them, however close together or far apart") {
  const double centre = GENERATE(0.0, -3.0, 1e300, 1e-300);
  const double spread = GENERATE(0.0, 1e-305, 1e-9, 1.0, 1e290);
  const Index count = GENERATE(1, 7, 3000);
  Rng rng(1, Purpose::simulation);
  Array draws = Array::NullaryExpr(count, [&] { return centre + spread * std::round(300 * rng.normal()); });
  const Array found = sorted(draws);
  std::ranges::sort(draws);
  CHECK((found == draws).all());
}

TEST_CASE("a chart's two directions undo each other, and its Jacobian is that of finite differences") {
  const Chart chart{
      .skews = {{.centre = 1, .scale = 0.2, .asymmetry = 0.8}, {.centre = -2, .scale = 3, .asymmetry = -0.5}},
      .funnel = GENERATE(std::optional<Funnel>(), std::optional(Funnel{0, 1, 0.4, 1.5}))};
  const double x = GENERATE(-4.0, 0.9, 7.0);
  const double y = GENERATE(-3.0, 0.5);
  constexpr double nudge = 1e-6;
  const Matrix points{{x, y}, {x + nudge, y}, {x, y + nudge}};
  Matrix moved = points;
  const double jacobian = chart.toChart(moved)[0];
  const Matrix slopes = (moved.bottomRows(2).rowwise() - moved.row(0)) / nudge;
  CHECK(std::abs((slopes(0, 0) * slopes(1, 1) - slopes(0, 1) * slopes(1, 0)) / jacobian - 1) < 1e-5);
  chart.fromChart(moved, 0);
  CHECK((moved.row(0) - points.row(0)).norm() < 1e-12);
}

}  // namespace ideal
