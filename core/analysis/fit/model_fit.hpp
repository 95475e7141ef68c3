// One model fitted to one group's counts.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/fit/fit.hpp"
#include "models/model.hpp"

namespace ideal {

BOOST_DEFINE_FIXED_ENUM_CLASS(Extra, std::uint8_t, densities, pairs, reruns, autocorrelation, draws, check, priorCurves)

struct PredictionRequest {
  std::vector<double> levels;
  /// By default, the median number of trials behind an observed point.
  std::optional<int> trials{};
};

struct FitRequest {
  std::string model;
  Cells cells;
  Defaulted<std::string> method = "auto";
  std::optional<int> draws{};
  Defaulted<int> chains = 4;
  Defaulted<Seed> seed = 1;
  Defaulted<Named<double>> fix{};
  Defaulted<Named<std::string>> priors{};
  std::optional<ModelOptions> curve{};
  /// Levels at which to report the chance of a correct answer.
  Defaulted<std::vector<double>> performanceAt{};
  std::optional<PredictionRequest> predict{};
  Defaulted<std::vector<Extra>> include{};
};

Fit modelFit(const FitRequest& request);

/// As in `LabAnswers`.
struct PersonRequest {
  std::string task;
  double noise;
  Named<Cells> blocks;
  Defaulted<Seed> seed = 1;
};

/// A fit of the `experiment` model, with its draws.
Fit fitPerson(const PersonRequest& request);

/// With any method that a user can name. The posterior must outlive the run.
std::unique_ptr<Run> startRun(const Posterior& posterior, const std::string& method, ChainSettings chains = {},
                              std::optional<Index> draws = {});

}  // namespace ideal
