#include <random>

#include "diagnostics/autocorrelation.hpp"
#include "diagnostics/convergence.hpp"
#include "diagnostics/smoothing.hpp"
#include "diagnostics/summary.hpp"
#include "support.hpp"

namespace ideal {
namespace {

/// AR(1) chains that any language can repeat. From s = 1, and with x = 0 at the start of each chain:
///   s = s * 48271 % 2147483647;  x = memory * x + (s / 2147483647 - 0.5)
Matrix autoregressive(Index draws, Index count, double memory) {
  std::minstd_rand stream;
  Matrix chains(draws, count);
  for (auto chain : chains.colwise()) {
    double x = 0;
    for (double& draw : chain) draw = x = memory * x + (real(stream()) / 2147483647 - 0.5);
  }
  return chains;
}

/// The expected numbers are from ArviZ 0.23.4, given the same chains as the rows of `x`:
///   az.rhat(x), az.ess(x, method="bulk"), az.ess(x, method="tail", prob=(0.05, 0.95)), az.mcse(x)
void checkAgainstArviz(const Matrix& chains, const Convergence& expected) {
  const Convergence found = convergenceOf(chains);
  CHECK_THAT(found.rhat, WithinRel(expected.rhat, 1e-8));
  CHECK_THAT(found.essBulk, WithinRel(expected.essBulk, 1e-8));
  CHECK_THAT(found.essTail, WithinRel(expected.essTail, 1e-8));
  CHECK_THAT(found.mcse, WithinRel(expected.mcse, 1e-8));
}

Matrix chainsApart() { return autoregressive(1000, 4, 0.5).rowwise() + Eigen::RowVector4d(0, 0.2, 0.4, 0.6); }

/// Evenly spaced quantiles: a sample with no noise.
Array quantilesOf(const auto& quantileAt) {
  constexpr Index count = 20'000;
  return Array::LinSpaced(count, 0.5 / count, 1 - 0.5 / count).unaryExpr(quantileAt);
}

Array exponentialSample() {
  return quantilesOf([](double p) { return -std::log(1 - p); });
}

}  // namespace

TEST_CASE("diagnostics agree with ArviZ on chains that mix") {
  checkAgainstArviz(autoregressive(1000, 4, 0), {1.000651294, 4188.107288, 4097.561803, 0.00442773927});
  checkAgainstArviz(autoregressive(1000, 4, 0.7), {1.008941859, 731.8380356, 1326.186455, 0.01461201814});
  checkAgainstArviz(autoregressive(1000, 4, -0.6), {1.000068963, 14408.23997, 3545.924299, 0.00306920056});
}

TEST_CASE("diagnostics agree with ArviZ on skewed draws and on ties") {
  const Eigen::ArrayXXd chains = 4 * autoregressive(1000, 4, 0.7);
  checkAgainstArviz(chains.exp(), {1.008941859, 731.8380356, 1326.186455, 0.2498366645});
  checkAgainstArviz(chains.floor(), {1.008534995, 737.0974061, 1290.105, 0.05929857498});
}

TEST_CASE("diagnostics agree with ArviZ on chains that remember hundreds of draws") {
  checkAgainstArviz(autoregressive(4000, 4, 0.997), {1.156435339, 23.56182691, 33.02281779, 0.7995275184});
}

TEST_CASE("diagnostics agree with ArviZ on chains that differ in place or in spread") {
  checkAgainstArviz(chainsApart(), {1.270118564, 11.22888247, 45.77761326, 0.1219306043});
  checkAgainstArviz(autoregressive(1000, 4, 0.5) * Eigen::Vector4d(1, 2, 3, 4).asDiagonal(),
                    {1.176033371, 1336.759911, 62.31107226, 0.02509512409});
}

TEST_CASE("diagnostics agree with ArviZ on the shortest chains allowed") {
  checkAgainstArviz(autoregressive(8, 4, 0.5), {1.39839637, 48.16479931, 48.16479931, 0.0501549919});
}

TEST_CASE("diagnostics agree with ArviZ on chains of odd length") {
  checkAgainstArviz(autoregressive(101, 3, 0.5), {1.01151788, 93.96526698, 186.9683151, 0.03415232112});
}

TEST_CASE("Gelman and Rubin's original ratio agrees with ArviZ") {
  // az.rhat(x, method="identity")
  CHECK_THAT(potentialScaleReduction(chainsApart()), WithinRel(1.30821246961, 1e-10));
}

TEST_CASE("chains that never move from their own starts are not trusted, and their diagnostics are numbers") {
  const Convergence found = convergenceOf(Eigen::RowVector4d(0.25, 0.5, 0.75, 1).replicate(1000, 1));
  CHECK_FALSE(found.trusted());
  CHECK(std::isfinite(found.rhat + found.essBulk + found.essTail + found.mcse));
}

TEST_CASE("an AR(1) chain's autocorrelation falls geometrically") {
  constexpr double memory = 0.8;
  const Matrix chains = autoregressive(10'000, 4, memory);
  const Array found = autocorrelation(chains, 20);
  // Bartlett's formula, at the long lags where it is largest.
  const double error = std::sqrt((1 + memory * memory) / (1 - memory * memory) / real(chains.size()));
  REQUIRE(found.size() == 21);
  for (Index lag = 0; lag <= 20; ++lag) CHECK_THAT(found[lag], withinError(std::pow(memory, lag), error));
}

TEST_CASE("autocorrelation is the plain sum of products at every lag, short or long") {
  const Matrix chain = autoregressive(512, 1, 0.99);
  const Vector centred = chain.array() - chain.mean();
  const Array expected = Array::NullaryExpr(
      512, [&](Index lag) { return centred.head(512 - lag).dot(centred.tail(512 - lag)) / centred.squaredNorm(); });
  const Array found = autocorrelation(chain, 1000);
  REQUIRE(found.size() == 512);
  CHECK((found - expected).abs().maxCoeff() < 1e-12);
}

TEST_CASE("quantiles interpolate between draws") {
  const Array draws = sorted(Array{{8, 1, 4, 2}});
  CHECK(quantile(draws, 0) == 1);
  CHECK(quantile(draws, 0.5) == 3);
  CHECK(quantile(draws, 0.75) == 5);
  CHECK(quantile(draws, 1) == 8);
}

TEST_CASE("an exponential's shortest interval starts at 0, and its equal-tailed one doesn't") {
  const Interval shortest = highestDensityInterval(exponentialSample());
  const Interval equalTailed = equalTailedInterval(exponentialSample());
  CHECK_THAT(shortest[0], WithinAbs(0, 1e-4));
  CHECK_THAT(shortest[1], WithinAbs(-std::log(0.05), 2e-3));
  CHECK_THAT(equalTailed[0], WithinAbs(-std::log(0.975), 1e-4));
  CHECK_THAT(equalTailed[1], WithinAbs(-std::log(0.025), 2e-3));
}

TEST_CASE("a smoothed density has area 1 and peaks at the mode, even where that is a bound") {
  const Array rayleigh = quantilesOf([](double p) { return std::sqrt(-2 * std::log(1 - p)); });
  for (const auto& [draws, mode] : {std::pair(rayleigh, 1.0), std::pair(exponentialSample(), 0.0)}) {
    const Curve density = smoothedDensity(draws, {0, infinity});
    CHECK_THAT(density.y.sum() * (density.x[1] - density.x[0]), WithinAbs(1, 0.004));
    CHECK_THAT(peakOf(density), WithinAbs(mode, 0.02));
  }
}

TEST_CASE("a parabola's peak is found exactly from uneven points") {
  const Array x{{0, 1, 1.5, 4, 5}};
  CHECK_THAT(peakOf({.x = x, .y = 20 - (x - 1.8).square()}), WithinAbs(1.8, 1e-12));
}

TEST_CASE("a normal pair's 95% and 50% contours lie at 5% and 50% of its peak") {
  constexpr Index count = 200'000;
  Rng rng(1, Purpose::simulation);
  const Array x = Array::NullaryExpr(count, [&] { return rng.normal(); });
  const Array y = Array::NullaryExpr(count, [&] { return rng.normal(); });
  const DensityMap map = smoothedDensity(x, {-4, 4}, y, {-5, 3});
  // The peak is a weighted count of about 9,000 draws.
  CHECK_THAT(map.contours[0], WithinRel(0.05, standardErrors / std::sqrt(9000)));
  CHECK_THAT(map.contours[1], WithinRel(0.5, standardErrors / std::sqrt(9000)));
  const Index peak = argMax(map.values);
  CHECK_THAT(map.x[peak % map.x.size()], WithinAbs(0, 0.3));
  CHECK_THAT(map.y[peak / map.x.size()], WithinAbs(0, 0.3));
}

}  // namespace ideal
