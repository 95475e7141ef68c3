// The worked example of docs/extending.md.
#include "../../../docs/example/high_threshold_model.hpp"
#include "../../../docs/example/one_place_model.hpp"
#include "../../../docs/example/refusal.hpp"
#include "../../../docs/example/seen_share.hpp"
#include "diagnostics/summary.hpp"
#include "models/two_alternative/two_alternative_model.hpp"
#include "support.hpp"

namespace ideal {

TEST_CASE("the example model's simulated observer follows its equation, and is recovered by a fit") {
  const Model model = twoAlternativeModel<OnePlaceModel>();
  const Vector truth = valuesOf(model.parameters, {{"variance", 2}, {"lapse", 0.1}});
  Rng rng(1, Purpose::simulation);
  std::vector<Trial> trials(20'000);
  Cells cells;
  for (const double level : {0.5, 2.0, 4.0, 16.0}) {
    model.simulator.run(truth, {.intensity = level}, rng, trials);
    const double correct = real(std::ranges::count_if(trials, [](const Trial& t) { return t.response == t.location; }));
    const double n = real(trials.size());
    const double chance = 0.05 + 0.9 * 0.5 * std::erfc(-level / 4);
    CHECK_THAT(correct / n, withinError(chance, std::sqrt(chance * (1 - chance) / n)));
    cells.push_back({.level = level, .correct = correct, .trials = n});
  }

  const auto posterior = model.posterior({.model = model.name}, cells);
  const Matrix draws = completed(startRun(*posterior, "nuts", {}, 500)).draws;
  for (const Index column : {0, 1}) {
    CHECK_THAT(draws.col(column).mean(), withinError(truth[column], standardDeviation(draws.col(column))));
  }
}

TEST_CASE("the example model of yes/no data pools its levels, and has no caveat that is meant for a curve") {
  // A liberal observer, who is right on fewer than half of these trials.
  const Cells cells{{.level = 1, .correct = 20, .trials = 22, .location = 1},
                    {.level = 2, .correct = 28, .trials = 28, .location = 1},
                    {.level = 0, .correct = 60, .trials = 300, .location = 2}};
  const Model model = highThresholdModel();
  const auto posterior = model.joinedTo({.model = model.name}, cells);
  const Approximation found = completed(startRun(*posterior, "auto", {}, 2000));
  CHECK_FALSE(model.hasLevels());
  CHECK(posterior->findings(cells, found).caveats.empty());
  CHECK_THAT(posterior->logLikelihoods(Matrix{{0.5, 0.8}})[0],
             WithinAbs(48 * std::log(0.9) + 2 * std::log(0.1) + 60 * std::log(0.2) + 240 * std::log(0.8), 1e-9));
}

TEST_CASE("the manual's example of a refusal gives an identifier and its arguments") {
  CHECK_THROWS_WITH(requireSmallFit({}, 0), ContainsSubstring("outOfRange(numberOfChains"));
}

TEST_CASE("the manual's new number corrects for guessing") {
  CHECK_THAT(seenShare({.hits = 0.5 + 0.5 * 0.2, .falseAlarms = 0.2}), WithinAbs(0.5, 1e-12));
}

}  // namespace ideal
