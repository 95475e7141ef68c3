// What a model says of a fit, beyond the summaries that every fit has.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <vector>

#include "diagnostics/estimate.hpp"
#include "distributions/prior.hpp"
#include "models/cells.hpp"
#include "models/detection/roc_report.hpp"
#include "models/lab/person_report.hpp"
#include "models/psychometric/curve_report.hpp"

namespace ideal {

/// Faults of the data as a whole.
BOOST_DEFINE_FIXED_ENUM_CLASS(Caveat, std::uint8_t, singleLevel, singleResponse, belowChance, poorFit, flat, peaked,
                              reversed)

/// A quantity that is worked out from the parameters draw by draw, and reported ahead of them.
struct DerivedParameter {
  std::string name;
  Array draws;
  /// The one that the parameters' priors imply.
  Prior prior;
  Verdict verdict;
};

struct Findings {
  std::vector<Caveat> caveats{};
  /// For each free parameter: whether the data, and not the prior, give its answer.
  std::vector<Verdict> verdicts{};
  std::vector<DerivedParameter> derived{};
  /// A model fills in the report that is its own, if any.
  std::optional<CurveReport> curve{};
  std::optional<RocReport> roc{};
  std::optional<PersonReport> run{};
  /// The points to draw, where they are not simply one for each level.
  std::optional<Observed> observed{};
};

/// A posterior predictive check.
struct FitCheck {
  /// For each block, or each run of neighbouring ones where there are over 60: the count less its expectation, in
  /// standard deviations.
  Curve residuals;
  /// The summed squared residuals of the data (x) and of a simulated experiment (y), under each of many draws.
  Curve discrepancies;
  /// The share of those in which the simulated experiment fits as badly as the data, or worse. Near 0, the model fails.
  double pValue;
};

}  // namespace ideal
