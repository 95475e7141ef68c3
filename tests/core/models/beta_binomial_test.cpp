#include <boost/multiprecision/cpp_bin_float.hpp>

#include "curves.hpp"
#include "math/counts.hpp"
#include "models/beta_binomial_likelihood.hpp"

namespace ideal {
namespace {

using Precise = boost::multiprecision::cpp_bin_float_100;

double preciseLogRising(const Precise& start, const Precise& step, double count) {
  const Precise ratio = start / step;
  return static_cast<double>(count * log(step) + boost::math::lgamma(Precise(ratio + count)) -
                             boost::math::lgamma(ratio));
}

}  // namespace

TEST_CASE("logRising agrees with log-gammas of 100 digits at every scale") {
  const double start = GENERATE(1e-200, 1e-12, 0.02, 0.5, 1.0);
  const double step = GENERATE(1e-30, 1e-12, 1e-4, 0.3, 1e3, 1e15);
  const double count = GENERATE(0, 1, 2, 10, 11, 40, 63, 64, 65, 1e4, 1e9);
  CAPTURE(start, step, count);
  const double exact = preciseLogRising(start, step, count);
  // Each factor is rounded once, and Stirling's series is cut where its next term is 10⁻¹².
  const auto close = WithinAbs(exact, 1e-12 + 1e-15 * count + 1e-14 * std::abs(exact));
  CHECK_THAT(logRising(start, step, count), close);
  CHECK_THAT(logRising(Batch(start), Batch(step), count).get(0), close);
}

TEST_CASE("logRising's derivatives are the sums over its factors") {
  const double start = GENERATE(1e-6, 0.4);
  const double step = GENERATE(1e-6, 0.01, 50.0);
  const int count = GENERATE(3, 11, 500);
  double byStart = 0;
  double byStep = 0;
  for (int i = 0; i < count; ++i) {
    byStart += 1 / (start + i * step);
    byStep += i / (start + i * step);
  }
  const Dual<2> found = logRising(Dual<2>::variable(start, 0), Dual<2>::variable(step, 1), count);
  CHECK_THAT(found.gradient[0], WithinRel(byStart, 1e-9));
  CHECK_THAT(found.gradient[1], WithinRel(byStep, 1e-9));
}

TEST_CASE("beta-binomial: the masses are the textbook's, and the long tail near 1 is kept") {
  const double chance = GENERATE(0.001, 0.3, 0.9999);
  const double overdispersion = GENERATE(0.02, 0.2, 0.7);
  CAPTURE(chance, overdispersion);
  constexpr Index trials = 200;
  const auto [first, masses] = binomial(trials, chance, blockSpread(overdispersion));
  const Array exact = Array::NullaryExpr(masses.size(), [&, first = first](Index i) {
    const double k = real(first + i);
    const double logWays = std::lgamma(trials + 1) - std::lgamma(k + 1) - std::lgamma(trials - k + 1);
    return std::exp(logWays + logBetaBinomial(k, trials, chance, overdispersion));
  });
  CHECK((masses - exact).abs().sum() < 1e-6);
}

TEST_CASE("beta-binomial: a curve's likelihood is the textbook's, and the binomial's without overdispersion") {
  const PlainCurve curve{.sigmoid = GENERATE(Sigmoid::normal, Sigmoid::logistic, Sigmoid::gumbel)};
  Cells blocks = drawnBlocks(curve, 2, 30, 0.2, 1);
  blocks.push_back({.level = 3, .correct = 1, .trials = 1});
  const auto logLikelihood = [&](double overdispersion, const Named<double>& fixed) {
    const Matrix values{{curve.threshold, curve.width, curve.floor, curve.ceiling, overdispersion}};
    return curveOf({.task = "2afc", .sigmoid = curve.sigmoid}, blocks, fixed)->logLikelihoods(values)[0];
  };
  double exact = 0;
  for (const Cell& block : blocks) exact += logBetaBinomial(block.correct, block.trials, curve(block.level), 0.2);
  CHECK_THAT(logLikelihood(0.2, {}), WithinAbs(exact, 1e-9));
  CHECK_THAT(logLikelihood(0, {}), WithinAbs(logLikelihood(0, {{"overdispersion", 0}}), 1e-9));
}

TEST_CASE("beta-binomial: a curve's gradient agrees with finite differences") {
  const ModelOptions request{.task = "yes-no",
                             .sigmoid = GENERATE(Sigmoid::normal, Sigmoid::logistic, Sigmoid::gumbel),
                             .axis = GENERATE(Axis::linear, Axis::log),
                             .tied = GENERATE(false, true)};
  Cells blocks = drawnBlocks({.floor = 0.03}, 2, 30, 0.2, 1);
  blocks.push_back({.level = 0, .correct = 1, .trials = 20});
  const auto posterior = curveOf(request, blocks);
  const Vector point = Vector::LinSpaced(posterior->dimension(), -0.7, 0.9) * GENERATE(1.0, -3.0);
  Vector gradient;
  CHECK_THAT(posterior->logDensity(point, gradient), WithinRel(posterior->logDensity(point), 1e-12));
  for (Index axis = 0; axis < point.size(); ++axis) {
    const Vector step = 1e-5 * Vector::Unit(point.size(), axis);
    const double slope = (posterior->logDensity(point + step) - posterior->logDensity(point - step)) / 2e-5;
    CHECK_THAT(gradient[axis], WithinAbs(slope, 1e-5 * (1 + std::abs(slope))));
  }
}

}  // namespace ideal
