#include <algorithm>

#include "lessons/inference/listening.hpp"
#include "lessons/inference/two_causes.hpp"
#include "lessons/two_alternative/decision_space.hpp"
#include "lessons/two_alternative/practice.hpp"
#include "support.hpp"

namespace ideal {

TEST_CASE("an observation that both causes make equally often leaves the prior as it was") {
  CHECK(std::abs(twoCauses({.prior = 0.3, .likelihoodOfFirst = 0.6, .likelihoodOfSecond = 0.6}).posterior - 0.3) <
        1e-15);
}

TEST_CASE("a listener's errors have the variance of its posterior, in a world that matches its model") {
  constexpr int trials = 20'000;
  const Listener listener{.priorMean = 5, .priorSd = 8, .noiseSd = 6};
  const auto [states, responses] = pointingExperiment({.listener = listener, .trials = trials, .seed = 1}).responses;
  const double ratio = (responses - states).square().mean() / std::pow(listener.posteriorSd(), 2);
  CHECK(std::abs(ratio - 1) < 4 * std::sqrt(2.0 / trials));
}

TEST_CASE("a decision space with more trials keeps the earlier ones") {
  const auto few = decisionSpace({.intensity = 1, .variance = 1, .trials = 20}).signalFirst.correct.difference;
  const auto many = decisionSpace({.intensity = 1, .variance = 1, .trials = 50}).signalFirst.correct.difference;
  REQUIRE(!few.empty());
  CHECK(std::ranges::mismatch(few, many).in1 == few.end());
}

TEST_CASE("always giving one answer in practice scores half") {
  constexpr int trials = 10'000;
  const int correct = practice({.responses = std::vector(trials, 1), .block = 3, .seed = 1}).correct;
  CHECK(std::abs(correct - trials / 2) < 4 * std::sqrt(trials * 0.25));
}

TEST_CASE("the introductory analyses refuse impossible requests") {
  CHECK_THROWS_AS(twoCauses({.prior = 1, .likelihoodOfFirst = 0, .likelihoodOfSecond = 1}), std::invalid_argument);
  CHECK_THROWS_AS(listening({.listener = {.noiseSd = 0}, .known = 0}), std::invalid_argument);
  CHECK_THROWS_AS(drawSounds({.listener = {}, .trials = -1, .seed = 1}), std::invalid_argument);
  CHECK_THROWS_AS(decisionSpace({.intensity = 1, .variance = -1}), std::invalid_argument);
  CHECK_THROWS_AS(practice({.responses = {3}, .block = 0, .seed = 1}), std::invalid_argument);
}

}  // namespace ideal
