// NUTS with steps that are halved where they prove too rough, and the search for a step size.
#include "inference/kernels/nuts.hpp"
#include "inference/kernels/step_size.hpp"
#include "known_densities.hpp"

namespace ideal {
namespace {

/// One chain with a unit metric and a fixed step size.
Approximation drawnWithHalvings(const Known& density, double stepSize, int halvings, Index count) {
  const Vector ones = Vector::Ones(density.dimension());
  const Tuning tuning{.stepSize = stepSize, .metric = DiagonalMetric(ones)};
  Nuts nuts(density, ones);
  Rng rng(1, Purpose::chain);
  Approximation found{};
  found.chains = 1;
  found.draws.resize(count, density.dimension());
  for (auto row : found.draws.rowwise()) {
    found.divergences += static_cast<int>(nuts.step(tuning, rng, {.halvings = halvings}).diverged);
    row = nuts.point();
  }
  return found;
}

}  // namespace

TEST_CASE("halved steps reach the neck of Neal's funnel, where whole ones diverge") {
  // The first coordinate has an SD of 3, and is the logarithm of the second's variance.
  const Known funnel(2, [](const Vector& point, Vector& gradient) {
    const double v = point[0];
    const double squared = point[1] * point[1] * std::exp(-v);
    gradient = Vector{{-v / 9 - 0.5 + squared / 2, -point[1] * std::exp(-v)}};
    return -v * v / 18 - v / 2 - squared / 2;
  });
  const Approximation found = drawnWithHalvings(funnel, 0.5, 12, 8000);
  const Array v = found.draws.col(0);
  CHECK(found.divergences == 0);
  checkStandardNormal(found, v / 3);
  checkStandardNormal(found, found.draws.col(1).array() * (-v / 2).exp());
  checkMean(found, (v < -4.5).cast<double>(), 0.0668072);
  CHECK(drawnWithHalvings(funnel, 0.5, 0, 2000).divergences > 0);
}

TEST_CASE("halved steps keep a normal exact, though the step size is too long to be stable") {
  const Approximation found = drawnWithHalvings(normalWith(Vector::Zero(2), Matrix::Identity(2, 2)), 2.3, 8, 10'000);
  checkStandardNormal(found, found.draws.col(0));
}

TEST_CASE("a hard wall ends a trajectory, and is no divergence") {
  const Known halfNormal(1, [](const Vector& point, Vector& gradient) {
    gradient = -point;
    return point[0] > 0 ? -point.squaredNorm() / 2 : -infinity;
  });
  const Approximation found = drawnWithHalvings(halfNormal, 0.5, 8, 5000);
  CHECK(found.divergences == 0);
  checkMean(found, found.draws.col(0), std::sqrt(2 / std::numbers::pi));
  checkMean(found, found.draws.col(0).array().square(), 1);
}

TEST_CASE("dual averaging finds the step size that has the target acceptance") {
  double stepSize = GENERATE(0.001, 30.0);
  StepSizeSearch search(stepSize, 0.8);
  for (int step = 0; step < 1000; ++step) stepSize = search.learn(std::exp(-stepSize));
  CHECK_THAT(std::exp(-search.settled()), WithinAbs(0.8, 0.03));
}

}  // namespace ideal
