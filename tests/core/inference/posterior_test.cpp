// Whole fits against published values and quadrature.
#include <algorithm>

#include "quadrature.hpp"
#include "support.hpp"

namespace ideal {
namespace {

constexpr std::array methods{"grid", "metropolis", "nuts", "auto"};

/// Each summary is allowed its Monte Carlo error, and a fiftieth of a standard deviation for the boxes' width.
void checkEstimate(const Estimate& found, const reference::Marginal& expected) {
  const double sd = expected.sd();
  const double effective = std::min(found.essBulk.value_or(infinity), found.essTail.value_or(infinity));
  const auto near = [&](double value, double error) { return WithinAbs(value, standardErrors * error + sd / 50); };
  const auto nearQuantile = [&](double p) {
    const double density = 0.002 / (expected.quantile(p + 0.001) - expected.quantile(p - 0.001));
    return near(expected.quantile(p), std::sqrt(p * (1 - p) / effective) / density);
  };
  CHECK(effective > 2000);
  CHECK(found.status == Status::estimate);
  CHECK_THAT(found.mean, near(expected.mean(), sd / std::sqrt(effective)));
  CHECK_THAT(found.sd, near(sd, std::sqrt((expected.moment(4) - std::pow(sd, 4)) / effective) / (2 * sd)));
  CHECK_THAT(found.eti[0], nearQuantile(0.025));
  CHECK_THAT(found.median, nearQuantile(0.5));
  CHECK_THAT(found.eti[1], nearQuantile(0.975));
}

void checkEveryMethod(const std::string& model, const Cells& cells, const reference::Quadrature& expected) {
  for (const std::string method : methods) {
    CAPTURE(method);
    const FitResult result = fit({.model = model, .cells = cells, .method = method});
    CHECK(result.converged);
    CHECK_THAT(present(result.logEvidence), WithinAbs(expected.logEvidence, method == "grid" ? 0.005 : 0.05));
    REQUIRE(result.parameters.size() == expected.marginals.size());
    for (std::size_t i = 0; const auto& [name, estimate] : result.parameters) {
      CAPTURE(name);
      checkEstimate(estimate, expected.marginals[i++]);
    }
  }
}

Estimate gridVariance(const Cells& cells, const Named<std::string>& priors = {}) {
  return estimateOf(fit({.model = "sdt", .cells = cells, .method = "grid", .priors = priors}), "variance");
}

FitResult shortFit(const Cells& cells, Seed seed = 1) {
  return fit({.model = "trial", .cells = cells, .draws = 500, .seed = seed, .include = {Extra::draws}});
}

Array drawsOf(const FitResult& result, std::size_t parameter) { return present(result.draws)[parameter].second; }

}  // namespace

TEST_CASE("a grid gives Model 1's known posterior on Vincent's ten counts") {
  // By SciPy's quadrature. The mode and the highest-density interval were also published with the paper's code.
  const Estimate variance = gridVariance(paperCounts());
  CHECK_THAT(variance.mode, WithinAbs(1.01523, 5e-4));
  CHECK_THAT(variance.mean, WithinAbs(1.08893, 5e-4));
  CHECK_THAT(variance.sd, WithinAbs(0.21600, 5e-4));
  CHECK_THAT(variance.median, WithinAbs(1.06345, 5e-4));
  CHECK_THAT(variance.eti[0], WithinAbs(0.74106, 5e-4));
  CHECK_THAT(variance.eti[1], WithinAbs(1.58256, 5e-4));
  CHECK_THAT(variance.hdi[0], WithinAbs(0.704, 2e-3));
  CHECK_THAT(variance.hdi[1], WithinAbs(1.522, 2e-3));
}

TEST_CASE("every method gives Model 1's known posterior and evidence on Vincent's ten counts") {
  const auto expected = reference::integrate("sdt", paperCounts(), {{0, 6}}, 3000);
  CHECK_THAT(expected.marginals[0].mean(), WithinAbs(1.08893, 1e-5));
  CHECK_THAT(expected.marginals[0].quantile(0.975), WithinAbs(1.58256, 1e-4));
  CHECK_THAT(expected.logEvidence, WithinAbs(-495.928, 1e-3));
  checkEveryMethod("sdt", paperCounts(), expected);
}

TEST_CASE("every method agrees with quadrature on Model 2") {
  const Cells cells = biasedCells();
  checkEveryMethod("trial", cells, reference::integrate("trial", cells, {{0.3, 2.1}, {0.05, 0.75}, {0, 0.17}}, 100));
}

TEST_CASE("every method agrees with quadrature on Model 3") {
  const Cells cells = simulatedCells("ideal", {{"belief", 0.6}, {"lapse", 0.06}});
  checkEveryMethod("ideal", cells, reference::integrate("ideal", cells, {{0.3, 2.1}, {0.52, 0.72}, {0, 0.17}}, 100));
}

TEST_CASE("every method finds the narrow peak that ten million trials leave") {
  Cells cells = paperCounts();
  for (Cell& cell : cells) {
    cell.trials = 1e6;
    cell.correct = std::round(cell.trials * reference::Observer{}.chance(cell.level, 1));
  }
  checkEveryMethod("sdt", cells, reference::integrate("sdt", cells, {{0.98, 1.02}}, 1000));
}

TEST_CASE("one very easy level, which widens the priors, doesn't hide the posterior's peak") {
  const Cells cells = finish<Simulation>(SimulationRequest{.model = "trial",
                                                           .levels = {0.3, 1, 2, 4, 1e4},
                                                           .trials = 200,
                                                           .parameters = {{"bias", 0.3}, {"lapse", 0.03}}})
                          .cells;
  const auto expected = reference::integrate("trial", cells, {{0.3, 3.3}, {-0.2, 1}, {0, 0.17}}, 80);
  const FitResult result = fit({.model = "trial", .cells = cells});
  REQUIRE_THAT(present(result.logEvidence), WithinAbs(expected.logEvidence, 0.05));
  checkEstimate(estimateOf(result, "variance"), expected.marginals[0]);
}

TEST_CASE("Models 2 and 3 are Model 1 once their extra parameters are fixed") {
  const auto [model, extra, value] = GENERATE(std::tuple("trial", "bias", 0.0), std::tuple("ideal", "belief", 0.5));
  const FitResult result =
      fit({.model = model, .cells = paperCounts(), .method = "grid", .fix = {{extra, value}, {"lapse", 0}}});
  CHECK(result.fixed.size() == 2);
  CHECK_THAT(estimateOf(result, "variance").median, WithinAbs(1.06345, 5e-4));
  CHECK_THAT(present(result.logEvidence), WithinAbs(-495.928, 2e-3));
}

TEST_CASE("with every parameter fixed the evidence is the likelihood") {
  for (const std::string method : methods) {
    const FitResult result = fit({.model = "sdt", .cells = paperCounts(), .method = method, .fix = {{"variance", 2}}});
    CHECK(result.parameters.empty());
    CHECK_THAT(present(result.logEvidence),
               WithinRel(reference::Observer{.variance = 2}.logLikelihood(paperCounts()), 1e-11));
  }
}

TEST_CASE("with data near chance the median follows the prior's upper end") {
  for (const auto& [end, median] :
       {Interval{1e2, 35}, Interval{1e3, 439}, Interval{1e4, 4811}, Interval{1e5, 49'426}}) {
    const Estimate variance = gridVariance(countsNearChance(), {{"variance", Prior(Uniform{0, end}).written()}});
    CHECK_THAT(variance.median, WithinAbs(median, 0.5) || WithinRel(median, 5e-4));
  }
}

TEST_CASE("a change of units rescales the variance and the bias, and changes nothing else") {
  const double unit = GENERATE(1e-40, 1e3, 1e40);
  CAPTURE(unit);
  Cells cells = biasedCells();
  const FitResult before = shortFit(cells);
  for (Cell& cell : cells) cell.level *= unit;
  const FitResult after = shortFit(cells);
  for (const auto& [name, scale] : Named<double>{{"variance", unit * unit}, {"bias", unit}, {"lapse", 1}}) {
    CHECK_THAT(estimateOf(after, name).median, WithinRel(scale * estimateOf(before, name).median, 1e-5));
    CHECK_THAT(estimateOf(after, name).mode, WithinRel(scale * estimateOf(before, name).mode, 1e-5));
    CHECK(estimateOf(after, name).status == estimateOf(before, name).status);
  }
  CHECK_THAT(present(after.logEvidence), WithinAbs(present(before.logEvidence), 1e-5));
}

TEST_CASE("the order of the rows, and how the trials are split among them, change no draw") {
  const Cells cells = biasedCells();
  Cells rows{{.level = 500, .correct = 0, .trials = 0, .location = 1}};
  for (Cell cell : cells) {
    for (; cell.trials > 0; --cell.trials, --cell.correct)
      rows.push_back(
          {.level = cell.level, .correct = cell.correct > 0 ? 1.0 : 0, .trials = 1, .location = cell.location});
  }
  std::ranges::reverse(rows);
  CHECK((drawsOf(shortFit(rows), 0) == drawsOf(shortFit(cells), 0)).all());
}

TEST_CASE("each seed and each chain has draws of its own") {
  const Array draws = drawsOf(shortFit(biasedCells()), 0);
  REQUIRE(draws.size() == 2000);
  CHECK((draws != drawsOf(shortFit(biasedCells(), 2), 0)).all());
  CHECK((draws.head(500) != draws.tail(500)).all());
}

TEST_CASE("looking at a fit while it runs doesn't change where it ends") {
  const FitRequest request{.model = "sdt", .cells = paperCounts(), .draws = 2500};
  Fit watched = modelFit(request);
  while (!watched.advance()) watched.result();
  CHECK(estimateOf(present(watched.result()), "variance").mean == estimateOf(fit(request), "variance").mean);
}

}  // namespace ideal
