// What a model expects before the data, and whether the data look like what it expects after them.
#pragma once

#include <vector>

#include "math/random.hpp"
#include "models/detection/rating.hpp"
#include "models/posterior.hpp"

namespace ideal {

struct FitCheck {
  /// For each block, or each run of neighbouring ones where there are over 60: the count less its expectation, in
  /// standard deviations.
  Curve residuals;
  /// The summed squared residuals of the data (x) and of a simulated experiment (y), under each of many draws.
  Curve discrepancies;
  /// The share of those in which the simulated experiment fits as badly as the data, or worse. Near 0, the model fails.
  double pValue;
};

FitCheck checkOf(const Posterior& posterior, const Matrix& draws, Seed seed);
/// The residuals are for each rating, counted from 1: first on trials with the signal, and then on those without.
FitCheck checkOf(const Rating& rating, const Matrix& draws, Seed seed);

/// The chance of a correct answer at each level, under each of 24 draws from the prior.
std::vector<Array> priorCurves(const Posterior& posterior, const std::vector<double>& levels, Seed seed);

}  // namespace ideal
