#include "analysis/groups/joint_fit.hpp"
#include "models/hierarchy/joint_posterior.hpp"
#include "models/model.hpp"
#include "support.hpp"

namespace ideal {
namespace {

constexpr std::array<double, 4> hits{24, 33, 37, 29};
constexpr double trials = 40;

/// With no bias, each observer is right with chance Φ(d′/2).
JointRequest unbiasedObservers() {
  JointRequest request{.model = "detection", .groups = {}, .draws = 4000, .fix = {{"criterion", 0}}};
  for (int observer = 0; const double correct : hits) {
    const Cells cells{{.level = 1, .correct = correct, .trials = trials, .location = 1},
                      {.level = 1, .correct = correct, .trials = trials, .location = 2}};
    request.groups.push_back({.name = "", .cells = cells, .condition = 0, .observer = observer++});
  }
  return request;
}

Array likelihoodOf(const Array& dprime, double correct) {
  const Array chance = dprime.unaryExpr([](double value) { return std::erfc(-value / std::sqrt(8.0)) / 2; });
  return chance.pow(2 * correct) * (1 - chance).pow(2 * (trials - correct));
}

void checkMean(const FitResult& result, const std::string& scope, double expected) {
  const Estimate estimate = estimateOf(result, "dprime[" + scope + " 0]");
  CHECK_THAT(estimate.mean, withinError(expected, present(estimate.mcse)));
}

}  // namespace

TEST_CASE("Joint: the gradient is that of finite differences") {
  const auto curveOf = [](double shift) {
    Cells cells;
    for (const double level : {1, 2, 4, 8})
      cells.push_back({.level = level, .correct = 20 + 2 * level + shift, .trials = 40});
    return posteriorOf({.model = "psychometric", .curve = ModelOptions{.task = "2afc"}}, cells);
  };
  const std::array groups{curveOf(0), curveOf(1), curveOf(2), curveOf(3), curveOf(-1), curveOf(-2)};
  const Grouping grouping({0, 1, 0, 1, 1, 2, 2}, {0, 0, 1, 1, 2, 3, 4});
  const Hints hints{.centre = Array::LinSpaced(7, -1, 0.5), .weight = Array::LinSpaced(7, 0, 30)};
  const Population population{.scale = 0.7, .heavyTailed = GENERATE(false, true)};
  std::vector<Layer> layers;
  using enum Layer::Varies;
  for (const auto varies : {byObserverAndCondition, byObserver, byCondition, never})
    layers.emplace_back(grouping, varies, population, hints, layers.empty() ? 0 : layers.back().end());
  // The first group is set apart.
  std::vector<const Posterior*> likelihoods{nullptr};
  for (const auto& group : groups) likelihoods.push_back(group.get());
  const JointPosterior joint(*groups[0], likelihoods, layers);

  Rng rng(GENERATE(1U, 2U, 3U), Purpose::search);
  const Vector point = Vector::NullaryExpr(joint.dimension(), [&] { return rng.normal(); });
  Vector gradient;
  joint.logDensity(point, gradient);
  for (Index axis = 0; axis < point.size(); ++axis) {
    const Vector nudge = 1e-5 * Vector::Unit(point.size(), axis);
    CHECK_THAT(gradient[axis],
               WithinAbs((joint.logDensity(point + nudge) - joint.logDensity(point - nudge)) / 2e-5, 1e-5));
  }
}

TEST_CASE("Joint: conditions are one cohort where observers link them, even through a third") {
  const Grouping grouping({0, 1, 2, 3, 2, 0, 3}, {0, 1, 2, 2, 3, 4, 4});
  CHECK(grouping.cohorts() == 2);
  for (const Index condition : {0, 2, 3}) CHECK(grouping.firstInCohortOf(condition) == 0);
  CHECK(grouping.cohortOf(1) == 1);
}

TEST_CASE("Joint: a population, its SD and a shrunken observer match quadrature, whatever another cohort does") {
  // Student's t with four degrees of freedom, in steps that grow in its tails.
  const Array steps = Array::LinSpaced(241, -4.5, 4.5);
  const Array z = steps.sinh();
  const Array student = (1 + z.square() / 4).pow(-2.5) * steps.cosh();
  const auto within = [](double t) { return t * (t * t + 6) / std::pow(t * t + 4, 1.5); };
  const double halfRange = reference::root([&](double t) { return within(t) - std::erf(std::sqrt(0.5)); }, 0, 3);
  Eigen::Array4d sums = Eigen::Array4d::Zero();
  for (const double mean : Array(Array::LinSpaced(120, -4, 6))) {
    for (const double sd : Array(Array::LinSpaced(100, 0.025, 4.975))) {
      const Array dprime = mean + sd * z;
      double mass = std::exp(-(mean * mean + sd * sd) / 4);
      for (const double correct : hits) mass *= (student * likelihoodOf(dprime, correct)).sum();
      const Array first = student * likelihoodOf(dprime, hits[0]);
      if (mass > 0) sums += mass * Eigen::Array4d(1, mean, halfRange * sd, (first * dprime).sum() / first.sum());
    }
  }
  JointRequest request = unbiasedObservers();
  request.pool = true;
  for (JointGroup alike : unbiasedObservers().groups) {
    for (Cell& cell : alike.cells) cell.correct = 30;
    request.groups.push_back({.name = "", .cells = alike.cells, .condition = 1, .observer = alike.observer + 4});
  }
  const FitResult result = finish(jointFit(request));
  CHECK(result.converged);
  checkMean(result, "population", sums[1] / sums[0]);
  checkMean(result, "spread", sums[2] / sums[0]);
  checkMean(result, "group", sums[3] / sums[0]);
}

TEST_CASE("Joint: a shared parameter has the posterior of all the trials in one group") {
  const Array dprime = Array::LinSpaced(2000, -1, 4);
  Array mass = (-dprime.square() / 4).exp();
  for (const double correct : hits) mass *= likelihoodOf(dprime, correct);
  JointRequest request = unbiasedObservers();
  request.share = {"dprime"};
  checkMean(finish(jointFit(request)), "shared", (mass * dprime).sum() / mass.sum());
}

TEST_CASE("Joint: too many groups, and a parameter that is not free, are refused at once") {
  JointRequest request = unbiasedObservers();
  request.share = {"criterion"};
  CHECK_THROWS_WITH(jointFit(request), ContainsSubstring("unknownSharedParameter(criterion"));
  request.groups.resize(401, JointGroup(request.groups.front()));
  CHECK_THROWS_WITH(jointFit(request), ContainsSubstring("tooManyGroups"));
}

}  // namespace ideal
