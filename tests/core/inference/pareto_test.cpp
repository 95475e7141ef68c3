#include "diagnostics/pareto.hpp"

#include <random>

#include "support.hpp"

namespace ideal {
namespace {

/// Log likelihoods whose weights have a tail of this shape. From s = 1:
///   s = s * 48271 % 2147483647;  x = shape * log(s / 2147483647) - 3
Array powerLaw(Index draws, double shape) {
  std::minstd_rand stream;
  Array values(draws);
  for (double& value : values) value = shape * std::log(real(stream()) / 2147483647) - 3;
  return values;
}

/// The expected numbers are from ArviZ 0.23.4: with w, k = az.psislw(-x, reff=1), they are
///   logsumexp(w + x), logsumexp(x) - log(len(x)), k
void checkPointAgainstArviz(const Array& logLikelihoods, const HeldOutPoint& expected) {
  const HeldOutPoint found = heldOutPoint(logLikelihoods);
  CHECK_THAT(found.logPrediction, WithinRel(expected.logPrediction, 1e-9));
  CHECK_THAT(found.logMeanLikelihood, WithinRel(expected.logMeanLikelihood, 1e-9));
  CHECK_THAT(found.paretoK, WithinRel(expected.paretoK, 1e-8));
}

}  // namespace

TEST_CASE("a held-out point agrees with ArviZ, whether its weights' tail is light or heavy") {
  checkPointAgainstArviz(powerLaw(4000, 0.2), {-3.2241477248, -3.180428707, 0.35680596076});
  checkPointAgainstArviz(powerLaw(4000, 0.6), {-3.9530653919, -3.4630514742, 0.7566345649});
  checkPointAgainstArviz(powerLaw(4000, 1.2), {-6.944719267, -3.7750379669, 1.3361265372});
  checkPointAgainstArviz(powerLaw(100, 0.5), {-3.6484340395, -3.3914271131, 0.87643627925});
}

TEST_CASE("a held-out point's prediction is that of a normal mean fitted to the other points") {
  // Ten points with an SD of 1 and a mean of 0, under a flat prior.
  constexpr double count = 10;
  constexpr Index draws = 20'000;
  const double point = GENERATE(0.0, 1.0, 2.5);
  Rng rng(1, Purpose::simulation);
  Array logLikelihoods(draws);
  for (double& value : logLikelihoods) value = reference::logNormalDensity(point - rng.normal() / std::sqrt(count));
  const auto exact = [&](double mean, double points) {
    const double sd = std::sqrt(1 + 1 / points);
    return reference::logNormalDensity((point - mean) / sd) - std::log(sd);
  };
  const auto errorOfLogMean = [](const Array& x) { return standardDeviation(x) / x.mean() / std::sqrt(real(draws)); };
  const HeldOutPoint found = heldOutPoint(logLikelihoods);
  CHECK_THAT(found.logPrediction,
             withinError(exact(-point / (count - 1), count - 1), errorOfLogMean((-logLikelihoods).exp())));
  CHECK_THAT(found.logMeanLikelihood, withinError(exact(0, count), errorOfLogMean(logLikelihoods.exp())));
  CHECK(found.paretoK < 0.5);
}

TEST_CASE("a constant likelihood is its own prediction, with a k of 0") {
  const double value = GENERATE(-0.1, -infinity, infinity);
  const HeldOutPoint found = heldOutPoint(Array::Constant(GENERATE(1, 4000), value));
  CHECK(found.logPrediction == value);
  CHECK(found.logMeanLikelihood == value);
  CHECK(found.paretoK == 0);
}

TEST_CASE("a likelihood with few values or few draws predicts by its harmonic mean") {
  Array likelihoods = Array::Constant(GENERATE(2, 7, 4000), 0.8);
  likelihoods.head(1 + likelihoods.size() / GENERATE(3, 50)) = 0.4;
  const HeldOutPoint found = heldOutPoint(likelihoods.log());
  CHECK_THAT(found.logPrediction, WithinAbs(-std::log(likelihoods.inverse().mean()), 1e-12));
  CHECK(found.paretoK < 0.5);
}

TEST_CASE("a prediction that rests on one draw is not trusted") {
  Array logLikelihoods = GENERATE(0.0, 0.1, 1e6) * powerLaw(4000, 1);
  logLikelihoods[17] = GENERATE(-1e9, -infinity);
  const HeldOutPoint found = heldOutPoint(logLikelihoods);
  CHECK(found.paretoK > 0.7);
  CHECK(found.logPrediction < -1e8);
  CHECK(std::isfinite(found.logMeanLikelihood));
}

TEST_CASE("a draw with an infinite likelihood has no weight") {
  const HeldOutPoint found = heldOutPoint(Array{{0, 0, 0, infinity}});
  CHECK_THAT(found.logPrediction, WithinAbs(std::log(4.0 / 3), 1e-12));
  CHECK(found.logMeanLikelihood == infinity);
}

TEST_CASE("a NaN, or no draw at all, gives no prediction and is not trusted") {
  for (const Array& logLikelihoods : {Array{{-1, NAN, -2}}, Array()}) {
    const HeldOutPoint found = heldOutPoint(logLikelihoods);
    CHECK(std::isnan(found.logPrediction));
    CHECK(found.paretoK == infinity);
  }
}

}  // namespace ideal
