#include <Eigen/LU>

#include "lessons/beyond/learning.hpp"
#include "lessons/beyond/reach.hpp"
#include "lessons/beyond/surface.hpp"
#include "lessons/beyond/unmixing.hpp"
#include "lessons/beyond/volley.hpp"
#include "observers/reacher.hpp"
#include "support.hpp"

namespace ideal {
namespace {

auto withinErrorOfMean(const Array& draws) {
  return withinError(draws.mean(), std::sqrt((draws - draws.mean()).square().sum()) / real(draws.size()));
}

constexpr ReachRequest dimReach{
    .target = 8, .steps = 10, .litSteps = 7, .price = 2, .motorSd = 0.8, .visualSd = 1.5, .seed = 1};

}  // namespace

TEST_CASE("learning from one state multiplies belief by that state's likelihood", "[beyond]") {
  const Learner before{.experience = 3, .mean = -2, .spread = 6};
  Learner after = before;
  after.see(9);
  const auto excess = [&](double mean, double sd) {
    return after.logBelief(mean, sd) - before.logBelief(mean, sd) - std::log(normalDensity(9, mean, sd));
  };
  CHECK_THAT(excess(5, 3), WithinAbs(excess(0, 10), 1e-10));
  CHECK_THAT(excess(-12, 7), WithinAbs(excess(0, 10), 1e-10));
}

TEST_CASE("a learner comes to know the world's mean and spread", "[beyond]") {
  constexpr int trials = 40'000;
  const Learner learner =
      learnPrior({.learner = {2, 0, 10}, .worldMean = 12, .worldSd = 5, .trials = trials, .seed = 1}).learner;
  CHECK_THAT(learner.mean, withinError(12, 5 / std::sqrt(trials)));
  CHECK_THAT(learner.spread, withinError(5, 5 / std::sqrt(2 * trials)));
}

TEST_CASE("simulated reaches have the expected effort and miss, and the band covers the hand", "[beyond]") {
  constexpr Index repeats = 1500;
  Array efforts(repeats);
  Array squaredMisses(repeats);
  double covered = 0;
  ReachRequest request = dimReach;
  for (Index i = 0; i < repeats; ++i) {
    request.seed = static_cast<Seed>(i);
    const Reach reach = steerReach(request);
    efforts[i] = reach.commands.square().sum();
    squaredMisses[i] = std::pow(reach.hand[10] - request.target, 2);
    covered += reach.low[10] < reach.hand[10] && reach.hand[10] < reach.high[10] ? 1 : 0;
  }
  const Reach expected = steerReach(dimReach);
  CHECK_THAT(expected.effort, withinErrorOfMean(efforts));
  CHECK_THAT(expected.miss * expected.miss, withinErrorOfMean(squaredMisses));
  CHECK_THAT(covered / repeats, withinBinomialError(0.95, repeats));
}

TEST_CASE("the control law solves the Riccati equation", "[beyond]") {
  const double price = GENERATE(0.1, 3.0);
  double costToGo = 1;
  for (int stepsLeft = 1; stepsLeft <= 20; ++stepsLeft) {
    const double share = costToGo / (price + costToGo);
    CHECK_THAT(shareToClose(stepsLeft, price), WithinRel(share, 1e-12));
    costToGo = price * share * share + costToGo * (1 - share) * (1 - share);
  }
}

TEST_CASE("expectation-maximisation never lowers the likelihood, wherever it starts", "[beyond]") {
  const double separation = GENERATE(0.0, 10.0, 40.0);
  const double guess = GENERATE(-40.0, 0.0, 39.0);
  const Array logs =
      unmixCalls({.separation = separation, .firstGuess = guess, .secondGuess = 40, .steps = 80, .seed = 2})
          .logLikelihoods;
  CHECK(logs.allFinite());
  CHECK((logs.tail(40) - logs.head(40)).minCoeff() > -1e-9);
}

TEST_CASE("expectation-maximisation recovers two well-separated sources", "[beyond]") {
  const Mixture fit = unmixCalls({.separation = 30, .firstGuess = -2, .secondGuess = 4, .steps = 200, .seed = 1}).fit;
  CHECK_THAT(fit.first.share, withinBinomialError(0.4, 100));
  CHECK_THAT(fit.first.mean, withinError(-15, 5 / std::sqrt(40)));
  CHECK_THAT(fit.second.mean, withinError(15, 5 / std::sqrt(60)));
  CHECK_THAT(fit.second.sd, withinError(5, 5 / std::sqrt(120)));
}

TEST_CASE("messages reach the posterior that inverting the joint precision gives", "[beyond]") {
  constexpr int patches = 12;
  const int gap = GENERATE(0, 5, 10);
  const Surface surface = fillSurface(
      {.patches = patches, .gap = gap, .noiseSd = 2, .roughness = 0.5, .rounds = patches - 1, .watched = 1, .seed = 1});
  Matrix precision = Matrix::Zero(patches, patches);
  Vector pull = Vector::Zero(patches);
  for (Index i = 0; i + 1 < patches; ++i) precision.block(i, i, 2, 2) += Matrix{{4, -4}, {-4, 4}};
  for (Index i = 0; i < patches - gap; ++i) {
    const auto patch = static_cast<Index>(surface.observations.x[i]) - 1;
    precision(patch, patch) += 0.25;
    pull[patch] = 0.25 * surface.observations.y[i];
  }
  const Matrix covariance = precision.inverse();
  for (Index i = 0; i < patches; ++i) {
    CHECK_THAT(surface.mean[i], WithinAbs(covariance.row(i).dot(pull), 1e-9));
    CHECK_THAT(surface.exact[i], WithinAbs(surface.mean[i], 1e-12));
    CHECK_THAT(surface.high[i] - surface.mean[i], WithinRel(1.959964 * std::sqrt(covariance(i, i)), 1e-6));
  }
}

TEST_CASE("a volley's likelihood is as wide as its errors, and its counts are Poisson", "[beyond]") {
  constexpr Index repeats = 2000;
  Array squaredScores(repeats);
  Array counts(repeats);
  for (Index i = 0; i < repeats; ++i) {
    const Volley volley = fireVolley({.state = 5, .gain = 6, .width = 10, .seed = static_cast<Seed>(i)});
    const BellCurve likelihood = present(volley.likelihood);
    squaredScores[i] = std::pow((likelihood.mean - 5) / likelihood.sd, 2);
    counts[i] = volley.counts[13];
  }
  CHECK_THAT(1.0, withinErrorOfMean(squaredScores));
  CHECK_THAT(6.0, withinErrorOfMean(counts));
  CHECK_THAT(6.0, withinErrorOfMean((counts - 6).square()));
}

TEST_CASE("a silent population carries no likelihood", "[beyond]") {
  CHECK_FALSE(fireVolley({.state = 0, .gain = 0, .width = 10, .seed = 1}).likelihood.has_value());
}

TEST_CASE("requests that would index beyond a reach or a surface are refused", "[beyond]") {
  ReachRequest overlit = dimReach;
  overlit.litSteps = 11;
  CHECK_THROWS_WITH(steerReach(overlit), ContainsSubstring("numberOfLitSteps"));
  CHECK_THROWS_WITH(
      fillSurface({.patches = 5, .gap = 1, .noiseSd = 1, .roughness = 1, .rounds = 1, .watched = 6, .seed = 1}),
      ContainsSubstring("watchedPatch"));
}

}  // namespace ideal
