// Data whose shape the psychometric function could misreport.
#include "curves.hpp"
#include "models/psychometric/trend.hpp"

namespace ideal {
namespace {

constexpr std::string_view leaningFloor = "beta(0.3, 10)";

std::string floorPriorOf(const Cells& blocks, const ModelOptions& request = {.task = "yes-no"}) {
  return curveOf(request, blocks)->parameters()[PsychometricCurve::floor].prior.written();
}

}  // namespace

TEST_CASE("curve shape: a shallow yes/no curve keeps its width and its JND") {
  const PlainCurve curve{.width = GENERATE(9.0, -9.0), .floor = 0, .ceiling = 1};
  const FitResult result = fitCurve(expectedBlocks(curve, 200), {.task = "yes-no"});
  const Estimate width = estimateOf(result, "width");
  CHECK(width.eti[0] < 9);
  CHECK(width.eti[1] > 9);
  const Derived jnd = present(present(result.curve).jnd);
  const double truth = 9 * 0.6744897501960817 / (2 * 1.6448536269514722);
  CHECK(jnd.status == Status::estimate);
  CHECK(jnd.eti[0] < truth);
  CHECK(jnd.eti[1] > truth);
}

TEST_CASE("curve shape: only an asymptote that the levels miss has the prior that leans to no lapses") {
  const auto floorOf = [](const PlainCurve& curve) { return floorPriorOf(expectedBlocks(curve, 100)); };
  CHECK(floorOf({.threshold = 2, .width = 3, .floor = 0, .ceiling = 1}).starts_with(leaningFloor));
  CHECK(floorOf({.threshold = 6, .width = -3, .floor = 0, .ceiling = 1}).starts_with(leaningFloor));
  CHECK(floorOf({.threshold = 6, .width = 3, .floor = 0, .ceiling = 1}).starts_with("beta(1, 10)"));
  CHECK(floorOf({.threshold = 2, .width = -3, .floor = 0, .ceiling = 1}).starts_with("beta(1, 10)"));
}

TEST_CASE("curve shape: a plateau far from 0 or 1 is found, on either side of ½") {
  const auto [floor, ceiling] = GENERATE(table<double, double>({{0.4, 0.98}, {0.62, 0.98}, {0.02, 0.4}}));
  const PlainCurve curve{.width = GENERATE(2.5, -2.5), .floor = floor, .ceiling = ceiling};
  const FitResult result = fitCurve(expectedBlocks(curve, 100), {.task = "yes-no"});
  for (const auto& [name, truth] : Named<double>{{"threshold", 4}, {"floor", floor}, {"ceiling", ceiling}}) {
    const Estimate found = estimateOf(result, name);
    CHECK(found.status == Status::estimate);
    CHECK(found.eti[0] < truth);
    CHECK(found.eti[1] > truth);
  }
}

TEST_CASE("curve shape: a JND that some curves never reach has a lower limit") {
  const Cells blocks = expectedBlocks(PlainCurve{.width = 3, .floor = 0.25, .ceiling = 1}, 200);
  const CurveReport report = present(fitCurve(blocks, {.task = "yes-no", .levelAt = {0.25, 0.6}}).curve);
  CHECK(present(report.pse).status == Status::estimate);
  CHECK(present(report.jnd).status == Status::above);
  CHECK(present(report.jnd).limit == present(report.jnd).eti[0]);
  CHECK(present(report.jnd).eti[1] == infinity);
  CHECK(report.levelAt[0].status == Status::below);
  CHECK(report.levelAt[1].status == Status::estimate);
}

TEST_CASE("curve shape: a yes/no curve that moves between 0 and the next level keeps a linear axis") {
  const std::vector<double> levels{0, 5, 10, 20, 40};
  const auto axisOf = [&](const PlainCurve& curve, const std::string& task) {
    return present(curveOf({.task = task}, expectedBlocks(curve, 100, levels))->settled({}).curve).axis;
  };
  CHECK(axisOf({.threshold = 5, .width = 30, .floor = 0}, "yes-no") == Axis::linear);
  CHECK(axisOf({.threshold = 5, .width = -30, .floor = 0}, "yes-no") == Axis::linear);
  CHECK(axisOf({.logAxis = true, .threshold = 16, .width = 0.5, .floor = 0.45}, "yes-no") == Axis::log);
  CHECK(axisOf({.threshold = 5, .width = 30}, "2afc") == Axis::log);
}

TEST_CASE("curve shape: a peak or a trough leaves nothing determined") {
  const bool isTrough = GENERATE(false, true);
  const auto curve = [&](double level) {
    const double bump = std::exp(-(level - 4) * (level - 4) / 3);
    return isTrough ? 1 - bump / 2 : bump;
  };
  const FitResult result = fitCurve(expectedBlocks(curve, 30), {.task = isTrough ? "2afc" : "yes-no"});
  CHECK(result.caveats == std::vector{Caveat::peaked});
  for (const auto& [name, estimate] : result.parameters) CHECK(estimate.status == Status::undetermined);
  CHECK(present(result.curve).slope.status == Status::undetermined);
}

TEST_CASE("curve shape: chance seldom makes a rising curve look peaked") {
  constexpr int experiments = 2000;
  constexpr double tolerated = 0.005;
  const PlainCurve curve{.threshold = GENERATE(2.0, 4.0, 6.0), .floor = GENERATE(0.02, 0.5), .ceiling = 0.96};
  const int trials = GENERATE(5, 40);
  int peaked = 0;
  for (Seed seed = 1; seed <= experiments; ++seed)
    peaked += turnsBack(drawnBlocks(curve, 1, trials, 0.05, seed)) ? 1 : 0;
  CHECK(peaked < tolerated * experiments + 3 * std::sqrt(tolerated * experiments));
}

}  // namespace ideal
