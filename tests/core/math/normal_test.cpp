#include "math/normal.hpp"

#include "math/special.hpp"
#include "support.hpp"

namespace ideal {

TEST_CASE("the scaled normal tail is right to one part in 1e12, from 0 to 1e30") {
  double worst = 0;
  const auto compare = [&](double t) {
    worst = std::max(worst, std::abs(scaledNormalTail(t) / reference::scaledNormalTail(t) - 1));
  };
  for (int i = 0; i <= 20'000; ++i) compare(i / 500.0);
  for (int i = -3000; i <= 3000; ++i) compare(std::pow(10, i / 100.0));
  CHECK(worst < 1e-12);
}

TEST_CASE("the normal distribution function keeps its digits down to 1e-300") {
  for (const double z : {-37.0, -20.0, -8.0, -1.96, -1e-9, 0.0, 0.5, 3.0, 8.0})
    CHECK_THAT(normalCdf(z), WithinRel(reference::normalCdf(z), 2e-12));
  CHECK(normalCdf(-infinity) == 0);
  CHECK(normalCdf(infinity) == 1);
}

TEST_CASE("the log of a normal tail stays right after the tail underflows") {
  for (const double z : {0.0, 1.0, 38.0, 40.0, 1e3, 1e15})
    CHECK_THAT(logNormalTail(z), WithinRel(reference::logNormalCdf(-z), 2e-12));
  CHECK(std::isfinite(logNormalTail(infinity)));
}

TEST_CASE("doubles, batches and dual numbers give the same normal tails") {
  const double z = GENERATE(-1e20, -50.0, -37.0, -2.0, 0.0, 0.3, 9.0, 1e3);
  CAPTURE(z);
  CHECK_THAT(normalTail(Batch(z)).get(0), WithinRel(normalTail(z), 1e-14));
  CHECK_THAT(logNormalTail(Batch(z)).get(0), WithinRel(logNormalTail(z), 1e-14));
  CHECK_THAT(normalTail(Dual<1>(z)).value, WithinRel(normalTail(z), 1e-14));
  CHECK_THAT(logNormalTail(Dual<1>(z)).value, WithinRel(logNormalTail(z), 1e-14));
}

TEST_CASE("the slope of a log tail is minus the density over the tail") {
  for (const double t : {0.0, 0.5, 4.0, 40.0, 1e6}) {
    const double hazard = std::exp(reference::logNormalDensity(0)) / reference::scaledNormalTail(t);
    CHECK_THAT(logNormalTail(Dual<1>::variable(t, 0)).gradient[0], WithinRel(-hazard, 1e-11));
  }
}

TEST_CASE("the normal quantile inverts the distribution function in both tails") {
  for (const double p : {1e-300, 1e-12, 0.025, 0.5, 0.9})
    CHECK_THAT(reference::normalCdf(normalQuantile(p)), WithinRel(p, 1e-11));
}

}  // namespace ideal
