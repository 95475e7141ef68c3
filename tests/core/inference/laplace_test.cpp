#include "inference/importance/laplace.hpp"

#include "known_densities.hpp"

namespace ideal {
namespace {

Approximation drawnByLaplace(const Density& density, const Matrix& starts, Index count) {
  Rng rng(1, Purpose::proposal);
  LaplaceSampler::Place chain;
  Approximation found{};
  found.chains = 1;
  found.draws = present(LaplaceSampler::from(density, starts, rng)).draw(chain, count, rng);
  return found;
}

}  // namespace

TEST_CASE("Laplace's sampler recovers a correlated normal far from its starts, whose scales differ widely") {
  const Vector mean{{40, -3}};
  const Matrix factor{{2, 0}, {0.009, 0.004}};
  const Approximation found =
      drawnByLaplace(normalWith(mean, factor * factor.transpose()), Matrix{{0, 0}, {-1, 2}}, 2000);
  const Array first = (found.draws.col(0).array() - mean[0]) / factor(0, 0);
  checkStandardNormal(found, first);
  checkStandardNormal(found, (found.draws.col(1).array() - mean[1] - factor(1, 0) * first) / factor(1, 1));
  CHECK(convergenceOf(found.draws.col(0)).essBulk > 1400);
}

TEST_CASE("Laplace's sampler is right about a skewed density, and seldom evaluates it") {
  int evaluations = 0;
  // The logarithm of a gamma variable with a shape of 30.
  const Known skewed(1, [&](const Vector& point, Vector& gradient) {
    ++evaluations;
    gradient = 30 - point.array().exp();
    return 30 * point[0] - std::exp(point[0]);
  });
  const Approximation found = drawnByLaplace(skewed, Matrix{{0.0}, {5.0}}, 20'000);
  checkStandardNormal(found, (found.draws.col(0).array().exp() - 30) / std::sqrt(30));
  CHECK(evaluations < 4000);
}

TEST_CASE("Laplace's sampler is not offered for two peaks, or for none") {
  Rng rng(1, Purpose::proposal);
  const Known twoPeaks(1, [](const Vector& point, Vector& gradient) {
    const double excess = point[0] * point[0] - 9;
    gradient = -4 * excess * point;
    return -excess * excess;
  });
  CHECK(LaplaceSampler::from(twoPeaks, Matrix{{2.5}, {3.1}}, rng).has_value());
  CHECK_FALSE(LaplaceSampler::from(twoPeaks, Matrix{{2.5}, {-3.1}}, rng).has_value());
  const Known slope(1, [](const Vector& point, Vector& gradient) {
    gradient = Vector::Ones(1);
    return point[0];
  });
  CHECK_FALSE(LaplaceSampler::from(slope, Matrix{{0.0}, {1.0}}, rng).has_value());
}

}  // namespace ideal
