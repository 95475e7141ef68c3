// Diagnostics of draws that are constant, few-valued, vast or not numbers.
#include "diagnostics/approximation.hpp"
#include "support.hpp"

namespace ideal {
namespace {

Marginal marginalOnLine(const Matrix& chains) {
  Diagnoser diagnoser;
  return marginalOfChains(chains, {-infinity, infinity}, diagnoser);
}

Matrix uniformChains(Index length = 1000) {
  Rng rng(1, Purpose::simulation);
  Matrix chains(length, 4);
  for (double& draw : chains.reshaped()) draw = rng.uniform();
  return chains;
}

Matrix coinTosses(double chance) { return (uniformChains().array() < chance).cast<double>(); }

}  // namespace

TEST_CASE("a constant has converged, and is summarised exactly") {
  const double value = GENERATE(0.0, 0.1, -1e300, infinity);
  const Marginal found = marginalOnLine(Matrix::Constant(1001, 4, value));
  const Convergence convergence = present(found.convergence);
  CHECK(convergence.rhat == 1);
  CHECK(convergence.leastEss() == 4004);
  CHECK(convergence.mcse == 0);
  CHECK(found.sd == 0);
  for (const double place : {found.mean, found.median, found.eti[0], found.eti[1], found.hdi[0], found.hdi[1]})
    CHECK(place == value);
  CHECK(found.density.x.allFinite());
  CHECK(found.density.y.allFinite());
}

TEST_CASE("independent tosses of a coin have converged, whatever its bias") {
  const Marginal found = marginalOnLine(coinTosses(GENERATE(0.01, 0.3, 0.5, 0.9, 0.99)));
  CHECK(present(found.convergence).trusted());
  CHECK(present(found.convergence).leastEss() > 3000);
  CHECK(found.density.y.allFinite());
}

TEST_CASE("two values that are drawn exactly as often have converged") {
  const Matrix tosses = coinTosses(0.5);
  Matrix balanced(1000, 8);
  balanced << tosses, 1 - tosses.array();
  CHECK(convergenceOf(balanced).trusted());
}

TEST_CASE("a value that is drawn once does not fail a run") {
  Matrix chains = Matrix::Zero(1001, 4);
  // Splitting the chains leaves out draw 500.
  chains(GENERATE(0, 123, 500), 2) = GENERATE(-1.0, 1.0);
  const Convergence found = convergenceOf(chains);
  CHECK(found.trusted());
  CHECK(found.leastEss() > 3000);
}

TEST_CASE("a two-valued chain's tail has the effective size that its chance of switching gives") {
  constexpr double switching = 0.1;
  Matrix chains = uniformChains(10'000);
  for (double state = 0; double& draw : chains.reshaped()) draw = state = draw < switching ? 1 - state : state;
  // An effective size that sums M lags has a relative variance of about 4M / draws, and here M is about 25.
  CHECK_THAT(convergenceOf(chains).essTail,
             WithinRel(40'000 * switching / (1 - switching), standardErrors * std::sqrt(100.0 / 40'000)));
}

TEST_CASE("chains that are stuck at different values have not converged") {
  for (const Eigen::RowVector4d& values :
       {Eigen::RowVector4d(0, 0, 1, 1), Eigen::RowVector4d(1, 1, 1, 0), Eigen::RowVector4d(0, 1, 1, infinity)})
    CHECK(convergenceOf(values.replicate(1000, 1)).rhat > 2);
  Matrix oneStuck = coinTosses(0.5);
  oneStuck.col(0).setOnes();
  CHECK_FALSE(convergenceOf(oneStuck).trusted());
}

TEST_CASE("infinities are ranked like any other value") {
  const Eigen::ArrayXXd draws = uniformChains();
  const double share = GENERATE(0.001, 0.1, 0.7);
  const double sign = GENERATE(-1.0, 1.0);
  const Marginal found = marginalOnLine(sign * (draws < share).select(infinity, draws));
  const Convergence ofFinite = convergenceOf(sign * (draws < share).select(2, draws));
  CHECK(present(found.convergence).trusted());
  CHECK(present(found.convergence).essBulk == ofFinite.essBulk);
  CHECK(present(found.convergence).essTail == ofFinite.essTail);
  CHECK(found.mean == sign * infinity);
  CHECK(found.sd == infinity);
  CHECK(std::isinf(found.median) == (share > 0.5));
  CHECK(found.eti[0] <= found.median);
  CHECK(found.median <= found.eti[1]);
  CHECK(found.hdi[0] <= found.hdi[1]);
  CHECK(found.density.y.allFinite());
}

TEST_CASE("draws too large to square have the summaries of smaller ones, scaled") {
  const Marginal small = marginalOnLine(uniformChains());
  const Marginal vast = marginalOnLine(1e300 * uniformChains());
  CHECK_THAT(vast.sd, WithinRel(1e300 * small.sd, 1e-10));
  CHECK_THAT(present(vast.convergence).mcse, WithinRel(1e300 * present(small.convergence).mcse, 1e-10));
}

TEST_CASE("draws that span six hundred orders of magnitude are ranked as their logarithms are") {
  const Matrix logs = 1380 * (uniformChains().array() - 0.5);
  const Marginal found = marginalOnLine(logs.array().exp());
  CHECK(present(found.convergence).essBulk == convergenceOf(logs).essBulk);
  CHECK(present(found.convergence).trusted());
  CHECK(std::isfinite(found.mean + found.sd + present(found.convergence).mcse));
  CHECK(found.density.y.allFinite());
}

TEST_CASE("a NaN among the draws makes every summary NaN, and does not prolong a run") {
  Matrix chains = uniformChains();
  chains.col(1).head(GENERATE(1, 1000)).setConstant(NAN);
  const Marginal found = marginalOnLine(chains);
  CHECK(present(found.convergence).trusted());
  for (const double summary : {found.mean, found.sd, found.median, found.eti[0], found.hdi[1], peakOf(found.density)})
    CHECK(std::isnan(summary));
}

}  // namespace ideal
