#include "analysis/design/simulated_likelihood.hpp"
#include "support.hpp"

namespace ideal {
namespace {

/// What a job says to a request that it refuses.
template <Job J, class Request>
std::string refusalOf(const Request& request) {
  try {
    finish<J>(request);
  } catch (const std::invalid_argument& refusal) {
    return refusal.what();
  }
  return "";
}

struct ModelFitJob : Fit {
  explicit ModelFitJob(const FitRequest& request) : Fit(modelFit(request)) {}
};

std::string ofFit(const FitRequest& request) { return refusalOf<ModelFitJob>(request); }
std::string ofCell(const Cell& cell) { return ofFit({.model = "sdt", .cells = {cell}}); }
std::string ofSimulation(const SimulationRequest& request) { return refusalOf<Simulation>(request); }

}  // namespace

TEST_CASE("an impossible count, level or location is refused by its value") {
  CHECK_THAT(ofCell({1, 12, 10}), ContainsSubstring("moreCorrectThanTrials(12, 10, 1)"));
  CHECK_THAT(ofCell({1, 2.5, 10}), ContainsSubstring("2.5"));
  CHECK_THAT(ofCell({1, -3, 10}), ContainsSubstring("-3"));
  CHECK_THAT(ofCell({1, 5, infinity}), ContainsSubstring("inf"));
  CHECK_THAT(ofCell({-0.25, 5, 10}), ContainsSubstring("-0.25"));
  CHECK_THAT(ofCell({std::nan(""), 5, 10}), ContainsSubstring("nan"));
  CHECK_THAT(ofCell({1e60, 5, 10}), ContainsSubstring("1e+60"));
  CHECK_THAT(ofCell({1, 5, 10, 7}), ContainsSubstring("unknownLocation(7)"));
}

TEST_CASE("data with no trials, no signal or no locations are refused with the reason") {
  CHECK_THAT(ofFit({.model = "sdt", .cells = {}}), ContainsSubstring("noTrials"));
  CHECK_THAT(ofCell({1, 0, 0}), ContainsSubstring("noTrials"));
  CHECK_THAT(ofCell({0, 5, 10}), ContainsSubstring("noSignal"));
  for (const char* model : {"trial", "ideal"})
    CHECK_THAT(ofFit({.model = model, .cells = paperCounts()}), ContainsSubstring("locationMissing"));
}

TEST_CASE("an unknown name is refused with the known ones") {
  const Cells cells = paperCounts();
  CHECK_THAT(ofFit({.model = "std", .cells = cells}),
             ContainsSubstring("unknownModel(std") && ContainsSubstring("sdt, trial"));
  CHECK_THAT(ofFit({.model = "sdt", .cells = cells, .method = "gibbs"}), ContainsSubstring("unknownMethod(gibbs)"));
  CHECK_THAT(ofFit({.model = "sdt", .cells = cells, .fix = {{"bias", 0}}}),
             ContainsSubstring("unknownParameter(bias") && ContainsSubstring("variance"));
}

TEST_CASE("an impossible parameter is refused by name and value, in a fit and in a simulation") {
  const auto [name, value, written] =
      GENERATE(std::tuple("variance", -2.0, ", -2)"), std::tuple("variance", 0.0, ", 0)"),
               std::tuple("variance", infinity, ", inf)"), std::tuple("lapse", 1.5, ", 1.5)"),
               std::tuple("belief", 1.0, ", 1)"));
  for (const std::string& refusal : {ofFit({.model = "ideal", .cells = biasedCells(), .fix = {{name, value}}}),
                                     ofSimulation({.model = "ideal", .levels = {1}, .parameters = {{name, value}}})})
    CHECK_THAT(refusal, ContainsSubstring(name) && ContainsSubstring(written));
}

TEST_CASE("a parameter can't be both fixed and given a prior") {
  CHECK_THAT(
      ofFit({.model = "sdt", .cells = paperCounts(), .fix = {{"variance", 1}}, .priors = {{"variance", "beta(1, 1)"}}}),
      ContainsSubstring("fixedWithPrior(variance)"));
}

TEST_CASE("a fit's settings out of range are refused by their value") {
  FitRequest request{.model = "sdt", .cells = paperCounts()};
  const auto with = [&](int chains, int draws) {
    request.chains = chains;
    request.draws = draws;
    return ofFit(request);
  };
  CHECK_THAT(with(0, 100), ContainsSubstring(", 0)"));
  CHECK_THAT(with(4, 3), ContainsSubstring("tooFewDraws(3)"));
  CHECK_THAT(with(4, 2'000'000'000), ContainsSubstring("tooManyDraws(4, 2000000000)"));
  request.predict = PredictionRequest{.levels = {-4}};
  CHECK_THAT(with(1, 10), ContainsSubstring("-4"));
}

TEST_CASE("a simulation's design out of range is refused by its value") {
  CHECK_THAT(ofSimulation({.model = "sdt", .levels = {}}), ContainsSubstring("numberOfLevels"));
  CHECK_THAT(ofSimulation({.model = "sdt", .levels = {1}, .trials = -5}),
             ContainsSubstring("tooFewTrialsPerLevel(-5)"));
  CHECK_THAT(ofSimulation({.model = "sdt", .levels = {1}, .chanceOfFirst = 1.2}), ContainsSubstring(", 1.2)"));
  CHECK_THAT(ofSimulation({.model = "sdt", .levels = {1, 2}, .trials = 1'500'000, .keepTrials = true}),
             ContainsSubstring("3000000"));
  CHECK_THAT(refusalOf<SimulatedLikelihood>(SimulatedLikelihoodRequest{.cells = paperCounts(), .range = {-1, 2}}),
             ContainsSubstring(", -1)"));
}

}  // namespace ideal
