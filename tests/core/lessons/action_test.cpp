#include <algorithm>

#include "lessons/action/best_estimate.hpp"
#include "lessons/action/decision_table.hpp"
#include "lessons/action/identification.hpp"
#include "support.hpp"

namespace ideal {
namespace {

/// Half the spacing of the estimates that are tried.
constexpr double halfStep = 0.05;
constexpr int actionTrials = 4000;

DecisionTableRequest phone(double missed) {
  return {.prior = {0.8, 0.2}, .likelihood = {{0.7, 0.25, 0.05}, {0.2, 0.3, 0.5}}, .loss = {{0, missed}, {1, 0}}};
}

BestEstimateRequest twoPeaks(LossShape loss, std::vector<double> points = {}) {
  return {.firstMean = -8,
          .firstSd = 3,
          .secondMean = 9,
          .secondSd = 4,
          .secondShare = 0.4,
          .loss = loss,
          .points = std::move(points)};
}

double quantileOfTwoPeaks(double share) {
  return reference::root(
      [=](double s) {
        return 0.6 * reference::normalCdf((s + 8) / 3) + 0.4 * reference::normalCdf((s - 9) / 4) - share;
      },
      -40, 40);
}

IdentificationRequest patterns(std::vector<std::vector<double>> templates, std::vector<double> frequencies) {
  return {.templates = std::move(templates),
          .frequencies = std::move(frequencies),
          .usesPrior = true,
          .noiseSd = 1,
          .shown = 0,
          .trials = actionTrials,
          .seed = 1};
}

auto nearProportion(double chance) { return withinError(chance, std::sqrt(chance * (1 - chance) / actionTrials)); }

}  // namespace

TEST_CASE("least risk at each observation is the best of all eight decision rules") {
  const auto task = phone(GENERATE(1.0, 5.0, 20.0));
  double best = infinity;
  for (unsigned rule = 0; rule < 8; ++rule) {
    double risk = 0;
    for (unsigned x = 0; x < 3; ++x) {
      for (unsigned s = 0; s < 2; ++s) risk += task.loss[(rule >> x) & 1U][s] * task.likelihood[s][x] * task.prior[s];
    }
    best = std::min(best, risk);
  }
  CHECK_THAT(decisionTable(task).overallRisk, WithinAbs(best, 1e-14));
}

TEST_CASE("least risk is at the mode, median and mean for point, absolute and squared loss") {
  CHECK_THAT(bestEstimate(twoPeaks(LossShape::point)).estimate, WithinAbs(-8, halfStep));
  CHECK_THAT(bestEstimate(twoPeaks(LossShape::absolute)).estimate, WithinAbs(quantileOfTwoPeaks(0.5), halfStep));
  CHECK_THAT(bestEstimate(twoPeaks(LossShape::squared)).estimate, WithinAbs(0.6 * -8 + 0.4 * 9, halfStep));
}

TEST_CASE("least risk under squared loss is the posterior's variance") {
  const double variance = 0.6 * 3 * 3 + 0.4 * 4 * 4 + 0.6 * 0.4 * 17 * 17;
  CHECK_THAT(bestEstimate(twoPeaks(LossShape::squared)).leastRisk, WithinRel(variance, 1e-9));
}

TEST_CASE("least risk is at the upper quartile when falling short costs three times as much") {
  CHECK_THAT(bestEstimate(twoPeaks(LossShape::drawn, {3, 0, 1})).estimate,
             WithinAbs(quantileOfTwoPeaks(0.75), halfStep));
}

TEST_CASE("identification of two patterns depends on their distance and the prior odds") {
  const double odds = GENERATE(1.0, 4.0);
  constexpr double distance = 2;
  const Array confusions = identification(patterns({{1, 1, 0, 0, 1}, {0, 0, 1, 1, 1}}, {odds, 1})).confusions;
  CHECK_THAT(confusions[0], nearProportion(reference::normalCdf(distance / 2 + std::log(odds) / distance)));
  CHECK_THAT(confusions[3], nearProportion(reference::normalCdf(distance / 2 - std::log(odds) / distance)));
}

TEST_CASE("identification of three patterns with no pixel in common scores as three-alternative forced choice") {
  const double chance = reference::integral(
      [](double x) { return std::exp(reference::logNormalDensity(x - 1)) * std::pow(reference::normalCdf(x), 2); }, -9,
      10);
  CHECK_THAT(identification(patterns({{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {1, 1, 1})).correct,
             withinError(chance, std::sqrt(chance * (1 - chance) / (3 * actionTrials))));
}

TEST_CASE("least risk and identification refuse tasks that make no sense") {
  CHECK_THROWS_AS(decisionTable({}), std::invalid_argument);
  CHECK_THROWS_AS(decisionTable({.prior = {1}, .likelihood = {{1, 0}}, .loss = {{0}}}), std::invalid_argument);
  CHECK_THROWS_AS(decisionTable({.prior = {1}, .likelihood = {{1}}, .loss = {{0, 1}}}), std::invalid_argument);
  CHECK_THROWS_AS(bestEstimate(twoPeaks(LossShape::drawn, {1})), std::invalid_argument);
  CHECK_THROWS_AS(identification(patterns({{1}, {0, 1}}, {1, 1})), std::invalid_argument);
  CHECK_THROWS_AS(identification(patterns({{1}, {0}}, {1, 0})), std::invalid_argument);
}

}  // namespace ideal
