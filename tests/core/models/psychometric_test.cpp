#include "curves.hpp"

namespace ideal {
namespace {

/// The report on a posterior that is certain of this curve.
CurveReport reportOnly(const PlainCurve& curve, const std::vector<double>& performances) {
  const ModelOptions request{.task = "yes-no",
                             .sigmoid = curve.sigmoid,
                             .axis = curve.logAxis ? Axis::log : Axis::linear,
                             .direction = curve.width < 0 ? Direction::falling : Direction::rising,
                             .levelAt = performances};
  const Matrix values{{curve.threshold, std::abs(curve.width), curve.floor, curve.ceiling, 0}};
  const Cells blocks = expectedBlocks(curve, 10);
  Approximation certain{.method = "grid", .draws = values.replicate(8, 1), .converged = true};
  for (const double value : values.row(0)) certain.marginals.push_back({value, 0, value, {value, value}, {}, {}, {}});
  return present(curveOf(request, blocks)->findings(blocks, certain).curve);
}

auto withinMonteCarlo(double expected, const Estimate& one, double otherError) {
  return withinError(expected, std::hypot(present(one.mcse), otherError));
}

Status statusOf(const FitResult& result, std::string_view name) { return estimateOf(result, name).status; }

Cells flatBlocks(double chance, double trials) {
  return expectedBlocks([=](double) { return chance; }, trials);
}

}  // namespace

TEST_CASE("psychometric: each sigmoid is ½ at 0, goes from 5% to 95% in one unit, and has its inverse") {
  const Sigmoid sigmoid = GENERATE(Sigmoid::normal, Sigmoid::logistic, Sigmoid::gumbel);
  CHECK_THAT(sigmoidAt(sigmoid, 0.0).below, WithinAbs(0.5, 1e-12));
  CHECK_THAT(inverseSigmoid(sigmoid, 0.95) - inverseSigmoid(sigmoid, 0.05), WithinAbs(1, 1e-12));
  for (const double share : {1e-12, 1e-6, 0.05, 0.5, 0.95, 1 - 1e-6}) {
    const double z = inverseSigmoid(sigmoid, share);
    CHECK_THAT(sigmoidAt(sigmoid, z).below, WithinRel(share, 1e-9));
    CHECK_THAT(sigmoidAt(sigmoid, z).above, WithinRel(1 - share, 1e-9));
    CHECK_THAT(PlainCurve{.sigmoid = sigmoid}.share(z), WithinAbs(share, 1e-12));
  }
  CHECK(sigmoidAt(sigmoid, -1e300).below == 0);
  CHECK(sigmoidAt(sigmoid, 1e300).below == 1);
}

TEST_CASE("psychometric: the axis is logarithmic only where the levels are spaced so") {
  CHECK(axisFor({{0, 0.032, 0.064, 0.128, 0.256, 0.512}}) == Axis::log);
  CHECK(axisFor({{1e9, 1, 1e-9, 1}}) == Axis::log);
  CHECK(axisFor({{10, 20, 30, 40, 50}}) == Axis::linear);
  CHECK(axisFor({{-1, 1, 2, 4, 8}}) == Axis::linear);
  CHECK(axisFor({{0, 1, 100}}) == Axis::linear);
  CHECK(axisFor({{1, 1.5, 2.25, 3.375}}) == Axis::linear);
  CHECK(axisFor({}) == Axis::linear);
}

TEST_CASE("psychometric: the threshold's posterior and the evidence agree with quadrature") {
  const Cells blocks = drawnBlocks({}, 2, 20, 0.15, 1);
  const auto joint = [&](double threshold) {
    double sum = reference::logNormalDensity((threshold - 4) / 3) - std::log(3);
    for (const Cell& block : blocks)
      sum += logBetaBinomial(block.correct, block.trials, PlainCurve{.threshold = threshold}(block.level), 0.15);
    return std::exp(sum);
  };
  const double evidence = reference::integral(joint, -5, 13);
  const double mean = reference::integral([&](double x) { return x * joint(x); }, -5, 13) / evidence;
  const FitResult result =
      fitCurve(blocks, {.task = "2afc"}, {{"width", 4}, {"ceiling", 0.98}, {"overdispersion", 0.15}});
  const Estimate threshold = estimateOf(result, "threshold");
  CHECK_THAT(threshold.mean, withinError(mean, present(threshold.mcse)));
  CHECK_THAT(present(result.logEvidence), withinError(std::log(evidence), 0.03));
}

TEST_CASE("psychometric: a drifting observer is recovered, and isn't called a poor fit") {
  const FitResult result = fitCurve(drawnBlocks({.floor = 0.05, .ceiling = 0.95}, 10, 1000, 0.2, 1), {.task = "yes-no"},
                                    {}, {{"floor", "beta(1, 10)"}, {"ceiling", "beta(10, 1)"}});
  for (const auto& [name, truth] :
       Named<double>{{"threshold", 4}, {"width", 4}, {"floor", 0.05}, {"ceiling", 0.95}, {"overdispersion", 0.2}}) {
    CHECK_THAT(truth, withinPosterior(estimateOf(result, name)));
    CHECK(statusOf(result, name) == Status::estimate);
  }
  CHECK(result.caveats.empty());
}

TEST_CASE("psychometric: a change of units, origin or direction changes nothing else") {
  const auto [scale, shift] =
      GENERATE(table<double, double>({{1e-9, 0}, {1e9, 0}, {1, 1e9}, {1, -100}, {-1, 0}, {-1, 8}}));
  CAPTURE(scale, shift);
  Cells blocks = expectedBlocks(PlainCurve{}, 100);
  const ModelOptions request{.task = "2afc", .sigmoid = Sigmoid::gumbel};
  const FitResult plain = fitCurve(blocks, request);
  for (Cell& block : blocks) block.level = scale * block.level + shift;
  const FitResult moved = fitCurve(blocks, request);
  CHECK(present(moved.curve).direction == (scale < 0 ? Direction::falling : Direction::rising));
  const auto agrees = [&](const char* name, double factor, double origin) {
    const Estimate found = estimateOf(moved, name);
    const Estimate expected = estimateOf(plain, name);
    CHECK(found.status == Status::estimate);
    CHECK_THAT((found.mean - origin) / factor, withinMonteCarlo(expected.mean, expected, present(found.mcse) / factor));
  };
  agrees("threshold", scale, shift);
  agrees("width", std::abs(scale), 0);
  agrees("ceiling", 1, 0);
}

TEST_CASE("psychometric: on a log axis, level 0 measures the floor, in any units") {
  const double unit = GENERATE(1e-9, 1.0, 1e9);
  const PlainCurve curve{.logAxis = true, .threshold = 4 * unit, .width = 1, .floor = 0.2};
  Cells blocks = expectedBlocks(curve, 200, {unit, 2 * unit, 4 * unit, 8 * unit, 16 * unit, 32 * unit});
  blocks.push_back({.level = 0, .correct = 20'000, .trials = 100'000});
  const FitResult result = fitCurve(blocks, {.task = "yes-no"}, {{"overdispersion", 0}});
  CHECK(present(result.curve).testedRange == Interval{unit, 32 * unit});
  CHECK_THAT(4 * unit, withinPosterior(estimateOf(result, "threshold")));
  CHECK_THAT(0.2, withinPosterior(estimateOf(result, "floor")));
  CHECK_THAT(estimateOf(result, "floor").sd, WithinRel(std::sqrt(0.2 * 0.8 / 1e5), 0.1));
}

TEST_CASE("psychometric: a tied floor is 1 less the ceiling, and both ends measure it") {
  const PlainCurve curve{.width = 2, .floor = 0.1, .ceiling = 0.9};
  const Cells blocks = expectedBlocks(curve, 500);
  const ModelOptions tied{.task = "yes-no", .tied = true};
  const FitResult result = fitCurve(blocks, tied, {{"overdispersion", 0}});
  const FitResult untied = fitCurve(blocks, {.task = "yes-no"}, {{"overdispersion", 0}});
  CHECK(lookUp(result.parameters, "floor") == nullptr);
  CHECK_THAT(0.9, withinPosterior(estimateOf(result, "ceiling")));
  CHECK(estimateOf(result, "ceiling").sd < 0.8 * estimateOf(untied, "ceiling").sd);
  CHECK_THAT(present(present(result.curve).pse).median, WithinRel(estimateOf(result, "threshold").median, 1e-3));
  CHECK_THROWS_WITH(fitCurve(blocks, tied, {{"ceiling", 0.5}}), ContainsSubstring("ceilingBelowFloor(0.5)"));
  CHECK_THROWS_WITH(fitCurve(blocks, {.task = "2afc", .tied = true}), ContainsSubstring("tiedWithoutYesNo"));
}

TEST_CASE("psychometric: slope, PSE, JND and level-at are what the curve itself gives") {
  const PlainCurve curve{.sigmoid = GENERATE(Sigmoid::normal, Sigmoid::logistic, Sigmoid::gumbel),
                         .logAxis = GENERATE(false, true),
                         .width = GENERATE(1.5, -1.5),
                         .floor = 0.1,
                         .ceiling = 0.96};
  const auto levelAt = [&](double height) {
    return reference::root([&](double level) { return curve(level) - height; }, 1e-6, 1000);
  };
  const CurveReport report = reportOnly(curve, {0.794, 0.05, 0.99});
  CHECK_THAT(report.atThreshold.median, WithinRel(curve(4), 1e-9));
  CHECK_THAT(report.slope.median, WithinRel((curve(4 + 1e-5) - curve(4 - 1e-5)) / 2e-5, 1e-7));
  CHECK_THAT(present(report.pse).median, WithinRel(levelAt(0.5), 1e-9));
  CHECK_THAT(present(report.jnd).median, WithinRel(std::abs(levelAt(0.75) - levelAt(0.25)) / 2, 1e-9));
  CHECK_THAT(present(report.levelAt[0].level).median, WithinRel(levelAt(0.794), 1e-9));
  CHECK(report.levelAt[0].extrapolated == (levelAt(0.794) > 7 || levelAt(0.794) < 1));
  CHECK_FALSE(report.levelAt[1].level);
  CHECK_FALSE(report.levelAt[2].level);
}

TEST_CASE("psychometric: a curve that stays under 25% or over 75% is said not to determine a JND") {
  CHECK(present(reportOnly({.floor = 0, .ceiling = 0.2}, {}).jnd).status == Status::undetermined);
  CHECK(present(reportOnly({.floor = 0.8, .ceiling = 1}, {}).jnd).status == Status::undetermined);
  CHECK(present(reportOnly({.floor = 0.3, .ceiling = 1}, {}).jnd).status == Status::undetermined);
}

TEST_CASE("psychometric: Weibull's α and β give the same curve as the Gumbel on a log axis") {
  const PlainCurve curve{.sigmoid = Sigmoid::gumbel, .logAxis = true, .width = 0.6, .floor = 0, .ceiling = 1};
  const CurveReport report = reportOnly(curve, {});
  const double alpha = present(report.weibullAlpha).median;
  const double beta = present(report.weibullBeta).median;
  for (const double level : oneToSeven())
    CHECK_THAT(1 - std::exp(-std::pow(level / alpha, beta)), WithinAbs(curve(level), 1e-12));
  CHECK_FALSE(reportOnly({.sigmoid = Sigmoid::gumbel}, {}).weibullBeta);
}

TEST_CASE("psychometric: the predictive check passes true models") {
  // Such p-values gather nearer to ½ than uniform ones, so 3 of 12 under 0.02 has a chance below 0.002.
  int failed = 0;
  for (Seed seed = 1; seed <= 12; ++seed) {
    const Cells blocks = seed % 2 == 0 ? drawnBlocks({}, 2, 40, 0.15, seed) : drawnBlocks({}, 30, 1, 0.15, seed);
    const FitResult result = fitCurve(blocks);
    failed += present(result.check).pValue < 0.02 ? 1 : 0;
    CHECK_FALSE(hasCaveat(result, Caveat::poorFit));
  }
  CHECK(failed < 3);
}

TEST_CASE("psychometric: performance that rises and falls again fails the check, and drift doesn't excuse a zigzag") {
  const Cells blocks = expectedBlocks([](double level) { return level >= 3 && level <= 5 ? 0.95 : 0.05; }, 100);
  const FitResult strict = fitCurve(blocks, {.task = "yes-no"}, {{"overdispersion", 0}});
  CHECK(present(strict.check).pValue < 0.01);
  const Cells zigzag = expectedBlocks([](double level) { return level == 2 || level > 3 ? 0.95 : 0.05; }, 100);
  CHECK(hasCaveat(fitCurve(zigzag, {.task = "yes-no"}), Caveat::poorFit));
}

TEST_CASE("psychometric: a user's prior on the floor or ceiling may reach across ½") {
  const FitResult high = fitCurve(expectedBlocks(PlainCurve{.width = 2, .floor = 0.56}, 2000), {.task = "2afc"},
                                  {{"overdispersion", 0}}, {{"floor", "uniform(0.4, 0.6)"}});
  CHECK_THAT(0.56, withinPosterior(estimateOf(high, "floor")));
  const FitResult low = fitCurve(expectedBlocks(PlainCurve{.width = 2, .floor = 0.02, .ceiling = 0.4}, 2000),
                                 {.task = "yes-no"}, {{"overdispersion", 0}}, {{"ceiling", "uniform(0, 1)"}});
  CHECK_THAT(0.4, withinPosterior(estimateOf(low, "ceiling")));
}

TEST_CASE("psychometric: a fixed floor is what counts as chance, and must lie under the ceiling") {
  const Cells blocks = expectedBlocks(PlainCurve{.threshold = 6, .width = 2, .floor = 0.2}, 200);
  CHECK(hasCaveat(fitCurve(blocks), Caveat::belowChance));
  CHECK(fitCurve(blocks, {.task = "2afc"}, {{"floor", 0.2}}).caveats.empty());
  CHECK_THROWS_WITH(fitCurve(blocks, {.task = "2afc"}, {{"ceiling", 0.4}}),
                    ContainsSubstring("ceilingBelowFloor(0.5)"));
  CHECK_THROWS_WITH(fitCurve(blocks, {.task = "yes-no"}, {}, {{"floor", "beta(9, 1)"}, {"ceiling", "beta(1, 9)"}}),
                    ContainsSubstring("ceilingPriorBelowFloor"));
}

TEST_CASE("psychometric: with no mistakes, or none but guesses, the threshold is only bounded") {
  const Sigmoid sigmoid = GENERATE(Sigmoid::normal, Sigmoid::logistic, Sigmoid::gumbel);
  const FitResult perfect = fitCurve(flatBlocks(1, 40), {.task = "2afc", .sigmoid = sigmoid});
  CHECK(statusOf(perfect, "threshold") == Status::below);
  CHECK(statusOf(perfect, "width") == Status::undetermined);
  CHECK(statusOf(perfect, "ceiling") == Status::estimate);
  const FitResult guessing = fitCurve(flatBlocks(0.5, 40), {.task = "2afc", .sigmoid = sigmoid});
  CHECK(statusOf(guessing, "threshold") == Status::above);
  CHECK(statusOf(guessing, "ceiling") == Status::undetermined);
}

TEST_CASE("psychometric: flat data, or three trials, give no threshold") {
  const Cells three{{.level = 1, .correct = 0, .trials = 1},
                    {.level = 2, .correct = 1, .trials = 1},
                    {.level = 3, .correct = 1, .trials = 1}};
  const std::string task = GENERATE("2afc", "yes-no");
  for (const Cells& cells : {three, flatBlocks(0.5, 10), flatBlocks(0.75, 100), flatBlocks(0, 100)}) {
    const FitResult result = fitCurve(cells, {.task = task});
    CAPTURE(task, cells[0].correct, cells[0].trials);
    CHECK(statusOf(result, "threshold") != Status::estimate);
    CHECK(present(result.check).residuals.y.allFinite());
    for (const auto& [name, estimate] : result.parameters) CHECK(std::isfinite(estimate.median));
  }
}

TEST_CASE("psychometric: a step puts the threshold between its levels, and only bounds the width") {
  const Named<double> fixed = GENERATE(Named<double>{}, Named<double>{{"floor", 0}, {"ceiling", 1}});
  const FitResult result =
      fitCurve(expectedBlocks([](double level) { return level > 3 ? 1 : 0; }, 50), {.task = "yes-no"}, fixed);
  const Estimate threshold = estimateOf(result, "threshold");
  CHECK(threshold.status == Status::estimate);
  CHECK(threshold.eti[0] > 3);
  CHECK(threshold.eti[1] < 4);
  CHECK(statusOf(result, "width") == Status::below);
  CHECK(present(result.check).residuals.y.allFinite());
}

}  // namespace ideal
