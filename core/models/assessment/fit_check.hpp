// Whether the data look like what the fitted model expects.
#pragma once

#include "models/posterior.hpp"

namespace ideal {

inline constexpr Index checkedDraws = 500;

/// Counts less their expectations, with a row for each draw and a column for each point.
struct Departures {
  Eigen::ArrayXXd missed;
  Eigen::ArrayXXd simulated;
  Eigen::ArrayXXd variances;

  Departures(Index draws, Index points)
      : missed(Eigen::ArrayXXd::Zero(draws, points)), simulated(missed), variances(missed + 1e-12) {}

  FitCheck checkAt(const Array& places) const {
    const Curve discrepancies{.x = (missed.square() / variances).rowwise().sum(),
                              .y = (simulated.square() / variances).rowwise().sum()};
    return {.residuals = {.x = places, .y = (missed.colwise().mean() / variances.colwise().mean().sqrt()).transpose()},
            .discrepancies = discrepancies,
            .pValue = (discrepancies.y >= discrepancies.x).cast<double>().mean()};
  }
};

}  // namespace ideal
