#include "lessons/detection/light_switch.hpp"
#include "lessons/detection/photon_counts.hpp"
#include "lessons/detection/roc.hpp"
#include "observers/counter.hpp"
#include "observers/detector.hpp"
#include "support.hpp"

namespace ideal {

TEST_CASE("detection: the ideal says yes just where the likelihood ratio is above the critical ratio") {
  const DetectionTask task{.separation = GENERATE(0.0, 1.5), .spread = GENERATE(0.6, 1.0, 1 + 1e-12, 2.0)};
  const double ratio = GENERATE(0.05, 0.9, 30.0);
  const Detector ideal = idealDetector(task, ratio);
  for (const double x : Array::LinSpaced(50, -8, 8).eval()) {
    CHECK(ideal.saysYes(x) == (normalDensity(x, task.separation, task.spread) > ratio * normalDensity(x, 0, 1)));
  }
}

TEST_CASE("detection: simulated trials give the ideal's rates, with one criterion or two") {
  constexpr int trials = 20'000;
  const DetectionTask task{.separation = 1, .spread = GENERATE(0.6, 1.0, 2.0)};
  const Detector ideal = idealDetector(task, 1.2);
  Rng rng(1, Purpose::simulation);
  const auto rateOfYes = [&](bool signal) {
    int yes = 0;
    for (int t = 0; t < trials; ++t) yes += ideal.saysYes(task.observe(signal, rng)) ? 1 : 0;
    return real(yes) / trials;
  };
  CHECK_THAT(rateOfYes(true), withinBinomialError(task.rates(ideal).hits, trials));
  CHECK_THAT(rateOfYes(false), withinBinomialError(task.rates(ideal).falseAlarms, trials));
}

TEST_CASE("detection: no criterion has less risk than the ideal's") {
  const DetectionStakes stakes{.prior = GENERATE(0.1, 0.7), .miss = 4, .hit = -1, .correctRejection = -2};
  const auto result = lightSwitch({.sensitivity = 1.5, .criterion = 0, .stakes = stakes});
  CHECK(result.idealRisk <= result.risks.y.minCoeff());
  CHECK_THAT(result.risks.x[argMax(-result.risks.y)], WithinAbs(result.idealCriterion, 0.1));
}

TEST_CASE("detection: with equal variances, z(H) − z(F) is d′ at any criterion") {
  const DetectionRates rates = DetectionTask{.separation = 1.3}.rates({.upper = GENERATE(-2.0, 0.0, 3.0)});
  CHECK_THAT(sensitivityFrom(rates), WithinAbs(1.3, 1e-9));
}

TEST_CASE("detection: the ideal's ROC is never below a single criterion's") {
  const auto result = roc({.separation = GENERATE(0.2, 3.0), .spread = GENERATE(0.5, 1.0, 2.5), .criterion = 0});
  CHECK((result.idealCurve.y - result.curve.y).minCoeff() > -1e-4);
  CHECK_THAT(result.ideal.chanceOfYes(0, 1), WithinAbs(0.5, 1e-6));
}

TEST_CASE("detection: an ROC runs from corner to corner, however variable the signal") {
  const Curve curve = rocCurve({.separation = GENERATE(0.1, 4.0), .spread = GENERATE(0.5, 2.5)});
  for (const Array& rates : {curve.x, curve.y}) {
    CHECK(rates.minCoeff() < 1e-4);
    CHECK(rates.maxCoeff() > 1 - 1e-4);
  }
}

TEST_CASE("detection: no counter makes fewer errors than the ideal one") {
  const double low = GENERATE(0.2, 3.0, 40.0);
  const auto result = photonCounts({.low = low, .high = 1.7 * low});
  CHECK(argMax(result.roc.y - result.roc.x) == result.idealCriterion);
}

TEST_CASE("detection: a counter says yes as often as its Poisson tail") {
  constexpr int trials = 20'000;
  const Counter counter{.criterion = 7, .share = 0.08, .dark = 1};
  Rng rng(1, Purpose::simulation);
  int yes = 0;
  for (int t = 0; t < trials; ++t) yes += drawPoisson(counter.meanCount(60), rng) >= counter.criterion ? 1 : 0;
  CHECK_THAT(real(yes) / trials, withinBinomialError(counter.chanceOfYes(60), trials));
}

TEST_CASE("detection: impossible requests are refused") {
  CHECK_THROWS_AS(lightSwitch({.sensitivity = 1, .criterion = 0, .stakes = DetectionStakes{.hit = 2}}),
                  std::invalid_argument);
  CHECK_THROWS_AS(roc({.separation = 1, .spread = 0, .criterion = 0}), std::invalid_argument);
  CHECK_THROWS_AS(photonCounts({.low = 2, .high = 2}), std::invalid_argument);
}

}  // namespace ideal
