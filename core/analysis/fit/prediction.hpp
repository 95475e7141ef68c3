// What a posterior expects of data: at any intensity, and in a rerun of the same experiment.
#pragma once

#include <vector>

#include "diagnostics/band.hpp"
#include "models/posterior.hpp"

namespace ideal {

struct Prediction {
  /// The observer's true chance of a correct answer.
  Band chance;
  /// The proportion correct in a new block of `trials` trials, which is less certain.
  Band proportion;
  int trials;
};

inline constexpr int mostPredictedTrials = 100'000;

/// The signal is taken to be as likely at either location.
Prediction predict(const Posterior& posterior, const Matrix& draws, const std::vector<double>& levels, int trials);

struct PredictedCount {
  double mean;
  double sd;
  Interval interval;
};

/// The number correct at one level if its trials were run again.
struct Rerun {
  double level;
  double trials;
  PredictedCount givenLocations;
  /// Vincent's second predictive: each trial's hidden decision is inferred from the response that was given, and
  /// only the lapses are drawn again. It has seen the answers, so its narrowness is no test of the model.
  PredictedCount givenResponses;
};

/// Leaves out a level with more than 20,000 trials in a cell.
std::vector<Rerun> rerun(const Posterior& posterior, const Matrix& draws);

/// The chance of a correct answer at each level, under each of 24 draws from the prior.
std::vector<Array> priorCurves(const Posterior& posterior, const std::vector<double>& levels, Seed seed);

}  // namespace ideal
