#include "curves.hpp"
#include "models/model.hpp"
#include "support.hpp"

namespace ideal {
namespace {

Matrix scatteredPoints(Index count, Index dimension) {
  Rng rng(1, Purpose::search);
  return Matrix::NullaryExpr(count, dimension, [&] { return 1.5 * rng.normal() - 1; });
}

void checkGradient(const Posterior& posterior, const Vector& point) {
  constexpr double step = 1e-5;
  Vector gradient;
  const double height = posterior.logDensity(point, gradient);
  CHECK_THAT(height, WithinRel(posterior.logDensity(point), 1e-12));
  REQUIRE(gradient.size() == point.size());
  for (Index axis = 0; axis < point.size(); ++axis) {
    const Vector nudge = step * Vector::Unit(point.size(), axis);
    const double slope = (posterior.logDensity(point + nudge) - posterior.logDensity(point - nudge)) / (2 * step);
    // The first term allows for the difference's truncation, the second for its rounding.
    CHECK_THAT(gradient[axis], WithinAbs(slope, 1e-5 * std::abs(slope) + 1e-9 * std::abs(height)));
  }
}

/// Every subset of the model's parameters, held at ordinary values.
std::vector<Named<double>> waysToFix(const std::string& model) {
  std::vector<Named<double>> ways(1);
  for (const Parameter& parameter : modelNamed(model, [](const Model&) { return true; }).parameters) {
    for (Named<double> way : std::vector(ways)) {
      way.emplace_back(parameter.name, parameter.name == "lapse" ? 0 : 0.6);
      ways.push_back(way);
    }
  }
  return ways;
}

}  // namespace

TEST_CASE("each model's likelihood is its published equation") {
  const std::string name = GENERATE("sdt", "trial", "ideal");
  CAPTURE(name);
  const Cells cells = biasedCells();
  const auto posterior = posteriorOf({name}, cells);
  const Matrix values = posterior->valuesAt(scatteredPoints(25, posterior->dimension()));
  const Array found = posterior->logLikelihoods(values);
  for (Index i = 0; i < values.rows(); ++i)
    CHECK_THAT(found[i], WithinRel(reference::observerOf(name, values.row(i)).logLikelihood(cells), 1e-11));
}

TEST_CASE("the likelihood is right over many cells, with counts from one to a trillion") {
  Cells cells;
  for (int i = 0; i <= 60; ++i) {
    const double trials = std::floor(std::pow(10, i / 5.0));
    cells.push_back(
        {.level = 3 - i / 20.0, .correct = std::floor(0.8 * trials), .trials = trials, .location = 1 + i % 2});
  }
  const Matrix values{{1, 0.2, 0.05}, {1e-3, -0.1, 0}, {4, 0, 0}};
  for (; !cells.empty(); cells.pop_back()) {
    const Array found = posteriorOf({"trial"}, cells)->logLikelihoods(values);
    for (Index i = 0; i < values.rows(); ++i)
      CHECK_THAT(found[i], WithinRel(reference::observerOf("trial", values.row(i)).logLikelihood(cells), 1e-11));
  }
}

TEST_CASE("gradients match finite differences, whichever parameters are fixed") {
  const std::string model = GENERATE("sdt", "trial", "ideal");
  for (const Named<double>& fixed : waysToFix(model)) {
    CAPTURE(model, fixed);
    const auto posterior = posteriorOf({model, fixed}, biasedCells());
    const Matrix points = scatteredPoints(8, posterior->dimension());
    for (const auto& point : points.rowwise()) checkGradient(*posterior, point);
  }
}

TEST_CASE("gradients match finite differences under the user's priors, and at their medians") {
  const auto posterior =
      posteriorOf({.model = "trial",
                   .priors = {{"variance", "lognormal(0, 1)"}, {"bias", "uniform(-1, 1)"}, {"lapse", "beta(2, 20)"}}},
                  biasedCells());
  checkGradient(*posterior, Vector::Zero(3));
  checkGradient(*posterior, Vector{{0.4, -1.1, 2.0}});
}

TEST_CASE("gradients match finite differences for detection, for ratings, and for a falling or steady curve") {
  const Cells rated{{1, 0, 4, 1},   {2, 0, 9, 1},   {3, 15, 15, 1}, {4, 12, 12, 1}, {5, 20, 20, 1},
                    {1, 25, 25, 2}, {2, 17, 17, 2}, {3, 0, 11, 2},  {4, 0, 5, 2},   {5, 0, 1, 2}};
  const Sigmoid sigmoid = GENERATE(Sigmoid::normal, Sigmoid::logistic, Sigmoid::gumbel);
  const auto curve = [&](Direction direction, const Named<double>& fixed) {
    return curveOf({.task = "2afc", .sigmoid = sigmoid, .direction = direction}, biasedCells(), fixed);
  };
  for (const auto& posterior : {posteriorOf({"detection"}, rated), posteriorOf({"rating"}, rated),
                                curve(Direction::falling, {}), curve(Direction::rising, {{"overdispersion", 0}})}) {
    const Matrix points = scatteredPoints(8, posterior->dimension());
    for (const auto& point : points.rowwise()) checkGradient(*posterior, point);
  }
}

TEST_CASE("a batch of any size gives what its points give one by one") {
  const std::string model = GENERATE("sdt", "trial", "ideal");
  for (const Named<double>& fixed : waysToFix(model)) {
    const auto posterior = posteriorOf({model, fixed}, biasedCells());
    for (const Index count : {1, 2, 3, 7, 17}) {
      CAPTURE(model, fixed, count);
      const Matrix points = scatteredPoints(count, posterior->dimension());
      const Array together = posterior->logDensities(points);
      REQUIRE(together.size() == count);
      for (Index i = 0; i < count; ++i) CHECK_THAT(together[i], WithinRel(posterior->logDensity(points.row(i)), 1e-12));
    }
  }
}

TEST_CASE("one error at a huge intensity, with no lapses, has a finite and exact cost") {
  const Cells cells{{.level = 1, .correct = 76, .trials = 100}, {.level = 1000, .correct = 99, .trials = 100}};
  const auto posterior = posteriorOf({"sdt"}, cells);
  // The error's chance underflows below a variance of about 365, so neighbouring lanes take different branches.
  const Matrix variances{{1e-6}, {1e4}, {1}, {360}, {370}};
  const Array found = posterior->logLikelihoods(variances);
  for (Index i = 0; i < found.size(); ++i) {
    CHECK_THAT(found[i], WithinRel(reference::Observer{.variance = variances(i)}.logLikelihood(cells), 1e-12));
    checkGradient(*posterior, Vector::Constant(1, posterior->free()[0].coordinate.coordinateOf(variances(i))));
  }
}

TEST_CASE("however far out a point lies, its log density is never NaN or +infinity") {
  const std::string model = GENERATE("sdt", "trial", "ideal");
  const auto posterior = posteriorOf({model}, biasedCells());
  Vector gradient;
  for (Index axis = 0; axis < posterior->dimension(); ++axis) {
    for (const double far : {-1e300, -1e4, -430.0, -40.0, 40.0, 430.0, 1e4, 1e300}) {
      CAPTURE(model, axis, far);
      const Vector point = far * Vector::Unit(posterior->dimension(), axis);
      CHECK(posterior->logDensity(point) < infinity);
      CHECK(posterior->logDensity(point, gradient) < infinity);
      CHECK(posterior->logDensities(point.transpose())[0] < infinity);
    }
  }
}

TEST_CASE("the likelihood tells the two locations apart whatever the prior on the bias") {
  const Cells cells = biasedCells();
  const double expected = reference::Observer{.bias = 0.4, .lapse = 0.06}.logLikelihood(cells);
  for (int tenths = -10; tenths <= 10; ++tenths) {
    const std::string prior = Prior(Normal{tenths / 10.0, 1}).written();
    CAPTURE(prior);
    const auto posterior = posteriorOf({.model = "trial", .priors = {{"bias", prior}}}, cells);
    CHECK_THAT(posterior->logLikelihoods(Matrix{{1, 0.4, 0.06}})[0], WithinRel(expected, 1e-11));
  }
}

}  // namespace ideal
