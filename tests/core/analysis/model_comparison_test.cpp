#include "analysis/checks/model_comparison.hpp"

#include <functional>

#include "curves.hpp"

namespace ideal {
namespace {

/// The largest standard error with which a log evidence is reported.
constexpr double evidenceError = 0.03;

Comparison compared(std::vector<ModelSpec> candidates, Cells cells) {
  return finish<ModelComparison>(ComparisonRequest{.candidates = std::move(candidates), .cells = std::move(cells)});
}

/// Model 1's, by quadrature over the logarithm of the variance.
double exactLogEvidence(const Cells& cells) {
  const auto joint = [&](double logVariance) {
    const reference::Observer observer{.variance = std::exp(logVariance)};
    return std::exp(observer.logLikelihood(cells) + reference::logPrior("sdt", observer, 10) + logVariance);
  };
  return std::log(reference::integral(joint, -5, std::log(1000), 600));
}

/// By really leaving each trial out.
double exactScore(const Cells& cells, const std::function<double(const Cells&)>& logEvidence = exactLogEvidence) {
  const double whole = logEvidence(cells);
  double score = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const double correct : {0, 1}) {
      const double count = correct == 1 ? cells[i].correct : cells[i].trials - cells[i].correct;
      if (count == 0) continue;
      Cells others = cells;
      others[i].trials -= 1;
      others[i].correct -= correct;
      score += count * (whole - logEvidence(others));
    }
  }
  return score;
}

}  // namespace

TEST_CASE("Model comparison: evidence and leave-one-out prediction agree with quadrature") {
  const Standing found = compared({{.model = "sdt"}}, paperCounts()).standings.front();
  CHECK_THAT(present(found.logEvidence), withinError(exactLogEvidence(paperCounts()), evidenceError));
  CHECK_THAT(found.score, withinError(exactScore(paperCounts()), evidenceError));
  CHECK(found.doubtful == 0);
}

TEST_CASE("Model comparison: an error on the easiest trial is refitted, not reweighted") {
  const Cells cells = atPaperLevels({50, 51, 57, 55, 63, 62, 82, 94, 100, 99}, 100);
  const Standing found = compared({{.model = "sdt"}}, cells).standings.front();
  CHECK(found.refitted == 1);
  CHECK(found.doubtful == 0);
  CHECK_THAT(found.score, withinError(exactScore(cells), evidenceError));
}

TEST_CASE("Model comparison: a curve's trial is predicted given the rest of its block, as by quadrature") {
  const double overdispersion = GENERATE(0.0, 0.3);
  const Cells blocks = drawnBlocks({}, 2, 15, 0.3, 1);
  const auto logEvidence = [&](const Cells& cells) {
    const auto joint = [&](double threshold) {
      double sum = reference::logNormalDensity((threshold - 4) / 3) - std::log(3);
      for (const auto& [level, correct, trials, location] : cells) {
        const double chance = PlainCurve{.threshold = threshold}(level);
        sum += overdispersion > 0 ? logBetaBinomial(correct, trials, chance, overdispersion)
                                  : correct * std::log(chance) + (trials - correct) * std::log1p(-chance);
      }
      return std::exp(sum);
    };
    return std::log(reference::integral(joint, -8, 16, 400));
  };
  const ModelSpec curve{.model = "psychometric",
                        .fix = {{"width", 4}, {"ceiling", 0.98}, {"overdispersion", overdispersion}},
                        .curve = ModelOptions{.task = "2afc"}};
  const Standing found = compared({curve}, blocks).standings.front();
  CHECK_THAT(found.score, withinError(exactScore(blocks, logEvidence), evidenceError));
  CHECK(found.doubtful == 0);
}

TEST_CASE("Model comparison: drift between blocks is clearly favoured where there is some") {
  const ModelSpec drifting{.model = "psychometric", .curve = ModelOptions{.task = "2afc"}};
  ModelSpec steady = drifting;
  steady.fix = {{"overdispersion", 0}};
  const Comparison result = compared({steady, drifting, {.model = "sdt"}}, drawnBlocks({}, 6, 50, 0.3, 1));
  CHECK(result.bestByPrediction == 1);
  CHECK(result.standings[0].clearlyBehind);
  CHECK(result.standings[2].clearlyBehind);
}

TEST_CASE("Model comparison: a prior 100 times wider costs ln 100 of evidence and nothing in prediction") {
  const auto withBiasPrior = [](const char* prior) { return ModelSpec{.model = "trial", .priors = {{"bias", prior}}}; };
  const auto result = compared({withBiasPrior("normal(0, 10)"), withBiasPrior("normal(0, 1000)")}, biasedCells());
  const Standing& wide = result.standings.back();
  CHECK(result.bestByEvidence == 0);
  CHECK_THAT(present(wide.evidenceBehind), withinError(std::log(100), evidenceError));
  CHECK_THAT(wide.score, withinError(result.standings.front().score, evidenceError));
  CHECK_FALSE(wide.clearlyBehind);
}

TEST_CASE("Model comparison: the standard error counts every trial of a kind") {
  // Differences of 1, 1, 1 and 5 have a variance of 4, so their sum has a standard error of 4.
  const Array trialCounts{{3.0, 1.0}};
  const HeldOut one{.logPredictions = Array{{-1.0, -2.0}}, .trials = trialCounts};
  const HeldOut other{.logPredictions = Array{{-2.0, -7.0}}, .trials = trialCounts};
  CHECK_THAT(standardErrorBetween(one, other), WithinAbs(4, 1e-12));
}

TEST_CASE("Model comparison: no models, or a model with nothing free, is refused") {
  CHECK_THROWS_WITH(compared({}, paperCounts()), ContainsSubstring(", 0)"));
  CHECK_THROWS_WITH(compared({{.model = "sdt", .fix = {{"variance", 1}}}}, paperCounts()),
                    ContainsSubstring("nothingToCompare"));
}

TEST_CASE("Model comparison: a task that a candidate doesn't take is refused, as in a fit") {
  CHECK_THROWS_WITH(compared({{.model = "sdt", .curve = ModelOptions{.task = "3afc"}}}, paperCounts()),
                    ContainsSubstring("taskNotTaken(sdt, 3afc)"));
}

TEST_CASE("Model comparison: the evidence is rough at once, and final before any model is scored") {
  ModelComparison comparison({.candidates = {{.model = "sdt"}, {.model = "trial"}}, .cells = biasedCells()});
  while (!comparison.result()) REQUIRE_FALSE(comparison.advance());
  const Comparison rough = present(comparison.result());
  CHECK(comparison.progress() == 0);
  while (comparison.progress() < 0.5) REQUIRE_FALSE(comparison.advance());
  const Comparison early = present(comparison.result());
  CHECK_FALSE(early.bestByPrediction);
  // Evidence is given only with a variance under 0.001, and this compares four of them.
  CHECK(std::abs(present(rough.standings[0].evidenceBehind) - present(early.standings[0].evidenceBehind)) <
        4 * std::sqrt(4 * 0.001));

  while (!comparison.advance()) CHECK(comparison.progress() < 1);
  const Comparison last = present(comparison.result());
  CHECK(last.bestByPrediction);
  CHECK(present(early.standings[1].evidenceBehind) == present(last.standings[1].evidenceBehind));
}

}  // namespace ideal
