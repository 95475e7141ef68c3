// Data, tolerances and shorthand that the tests share.
#pragma once

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/design/simulation.hpp"
#include "analysis/fit/model_fit.hpp"
#include "analysis/job.hpp"
#include "reference.hpp"

namespace ideal {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

/// A right answer is this far out once in 150,000 checks, so the suite survives a change in the random numbers.
inline constexpr double standardErrors = 4.5;

inline auto withinError(double expected, double standardError) {
  return WithinAbs(expected, standardErrors * standardError);
}

/// For a proportion of `count` independent draws.
inline auto withinBinomialError(double chance, double count) {
  return withinError(chance, std::sqrt(chance * (1 - chance) / count));
}

template <class T>
T present(const std::optional<T>& optional) {
  if (!optional) throw std::bad_optional_access();
  return *optional;
}

/// Counts at the first of Vincent's (2015) ten intensities, which run logarithmically from 0.01 to 10.
inline Cells atPaperLevels(const std::vector<double>& counts, double trials) {
  Cells cells;
  for (const double correct : counts)
    cells.push_back({.level = std::pow(10, real(cells.size()) / 3 - 2), .correct = correct, .trials = trials});
  return cells;
}

inline Cells paperCounts() { return atPaperLevels({50, 51, 57, 55, 63, 62, 82, 94, 99, 100}, 100); }
inline Cells countsNearChance() { return atPaperLevels({5, 5, 6, 5, 6, 6, 8}, 10); }

inline Cells simulatedCells(const std::string& model, const Named<double>& parameters) {
  return finish<Simulation>(
             SimulationRequest{.model = model, .levels = {0.3, 1, 2, 8}, .trials = 400, .parameters = parameters})
      .cells;
}

inline Cells biasedCells() { return simulatedCells("trial", {{"bias", 0.4}, {"lapse", 0.06}}); }

inline FitResult fit(const FitRequest& request) { return finish(modelFit(request)); }

inline Approximation completed(const std::unique_ptr<Run>& run) {
  while (!run->advance()) {
  }
  return *run->approximation();
}

inline Estimate estimateOf(const FitResult& result, std::string_view name) {
  const Estimate* estimate = lookUp(result.parameters, name);
  if (estimate == nullptr) throw std::out_of_range(std::string(name));
  return *estimate;
}

}  // namespace ideal
