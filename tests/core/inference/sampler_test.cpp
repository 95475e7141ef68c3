// The methods of inference on densities whose answers are known in closed form.
#include "inference/importance/proposal.hpp"
#include "known_densities.hpp"

namespace ideal {
namespace {

Approximation approximate(const Known& density, const std::string& method, Index draws = 2500, Index chains = 4) {
  return completed(runOn(
      density, {.attempts = attemptsFor(method, density.dimension()), .chains = {.chains = chains}, .draws = draws}));
}

/// The core promises the log evidence to about 0.03.
auto withinEvidenceError(double expected) { return WithinAbs(expected, 0.05); }

/// Fitted to a skewed, correlated cloud with uneven weights.
Proposal fittedProposal(Index dimension, const std::vector<Funnel>& funnels) {
  Rng rng(1, Purpose::simulation);
  Matrix points = Matrix::NullaryExpr(2000, dimension, [&] { return rng.normal(); });
  points.col(0) = (0.4 * (points.col(0) + points.col(dimension - 1))).array().exp();
  Proposal proposal(
      {Mode{.point = Vector::Ones(dimension), .covariance = Matrix::Identity(dimension, dimension), .logMass = 0}},
      funnels);
  proposal.refit(points, Array::NullaryExpr(points.rows(), [&] { return rng.uniform(); }));
  return proposal;
}

}  // namespace

TEST_CASE("every method recovers a correlated normal whose scales differ a thousandfold") {
  const std::string method = GENERATE("grid", "metropolis", "nuts", "auto");
  CAPTURE(method);
  const Vector mean{{0.5, -2}};
  const Matrix factor{{1, 0}, {0.00095, 0.0003}};
  const Approximation found = approximate(normalWith(mean, factor * factor.transpose()), method);
  CHECK(found.converged);
  const Array first = found.draws.col(0).array() - mean[0];
  const Array second = (found.draws.col(1).array() - mean[1] - factor(1, 0) * first) / factor(1, 1);
  checkStandardNormal(found, first);
  checkStandardNormal(found, second);
  checkMean(found, first * second, 0);
  CHECK_THAT(present(found.logEvidence), withinEvidenceError(std::log(2 * std::numbers::pi * factor(1, 1))));
}

TEST_CASE("every method recovers both tails of a skewed density") {
  const std::string method = GENERATE("grid", "metropolis", "nuts", "auto");
  CAPTURE(method);
  // The logarithm of an exponential variable.
  const Known gumbel(1, [](const Vector& point, Vector& gradient) {
    gradient = 1 - point.array().exp();
    return point[0] - std::exp(point[0]);
  });
  const Approximation found = approximate(gumbel, method);
  CHECK(found.converged);
  const Array x = found.draws.col(0);
  checkMean(found, x, -std::numbers::egamma);
  for (const double p : {0.025, 0.5, 0.975}) checkMean(found, (x < std::log(-std::log(1 - p))).cast<double>(), p);
  CHECK_THAT(present(found.logEvidence), withinEvidenceError(0));
}

TEST_CASE("with two distant peaks a method either weighs them rightly or says that it has not converged") {
  const std::string method = GENERATE("grid", "metropolis", "nuts", "auto");
  CAPTURE(method);
  const Known peaks(1, [](const Vector& point, Vector& gradient) {
    const bool right = point[0] > 0;
    const double z = (point[0] - (right ? 1.5 : -1.5)) / 0.1;
    gradient.setConstant(1, -z / 0.1);
    return std::log(right ? 0.7 : 0.3) - z * z / 2;
  });
  const Approximation found = approximate(peaks, method, 1000);
  if (method == "grid") CHECK(found.converged);
  if (found.converged) checkMean(found, (found.draws.array() > 0).cast<double>(), 0.7);
}

TEST_CASE("in 30 dimensions auto is NUTS, and recovers every one") {
  constexpr Index dimension = 30;
  const Array sds = Array::LinSpaced(dimension, -5, 0).exp();
  const Known density(dimension, [&](const Vector& point, Vector& gradient) {
    gradient = -point.array() / sds.square();
    return gradient.dot(point) / 2;
  });
  const Approximation found = approximate(density, "auto", 1500, 2);
  CHECK(found.method == "nuts");
  CHECK(found.divergences == 0);
  for (Index axis = 0; axis < dimension; ++axis) checkStandardNormal(found, found.draws.col(axis).array() / sds[axis]);
}

TEST_CASE("a grid refuses a fourth parameter") {
  CHECK_THROWS_WITH(approximate(normalWith(Vector::Zero(4), Matrix::Identity(4, 4)), "grid"),
                    ContainsSubstring("tooManyGridDimensions(4)"));
}

TEST_CASE("the proposal's density integrates to 1, and gives each region the share of draws that falls there") {
  constexpr Index draws = 40'000;
  const Index dimension = GENERATE(1, 2);
  std::vector<Funnel> funnels;
  if (dimension == 2 && GENERATE(false, true)) funnels.push_back({.across = 0, .along = 1, .tip = 0.5, .rate = 0.7});
  CAPTURE(dimension, funnels.size());
  const Proposal proposal = fittedProposal(dimension, funnels);

  // The midpoint rule in asinh x, which reaches far into the tails.
  const Index side = 200;
  const double step = 8 / real(side);
  const Matrix stretched =
      Matrix::NullaryExpr(dimension == 1 ? side : side * side, dimension, [&](Index i, Index axis) {
        const Index box = axis == 0 ? i % side : i / side;
        return (real(box) + 0.5) * step - 4;
      });
  const Matrix boxes = stretched.array().sinh();
  const Array masses = proposal.logDensities(boxes).exp() * (step * stretched.array().cosh()).rowwise().prod();
  // A funnel's mouth widens exponentially, so some of its mass lies beyond any grid.
  if (funnels.empty()) CHECK_THAT(masses.sum(), WithinAbs(1, 1e-4));

  Rng rng(1, Purpose::proposal);
  const Matrix points = proposal.draw(draws, rng);
  for (const double edge : {-1.0, 0.0, 0.6, 1.0, 1.6}) {
    const auto below = [&](const Matrix& rows) -> Array {
      return (rows.rowwise().maxCoeff().array() < std::sinh(edge)).cast<double>();
    };
    const double mass = (below(boxes) * masses).sum();
    CHECK_THAT(below(points).mean(), withinBinomialError(mass, draws));
  }
}

}  // namespace ideal
