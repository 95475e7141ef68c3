// What one run, in one noise, says about a person and their distance from the ideal.
#pragma once

#include <boost/describe/enum.hpp>
#include <string>
#include <vector>

#include "analysis/fit/observed.hpp"
#include "analysis/fit/prediction.hpp"
#include "diagnostics/estimate.hpp"
#include "math/defaulted.hpp"
#include "math/named.hpp"
#include "math/random.hpp"

namespace ideal {

struct PersonFitRequest {
  std::string task;
  double noise;
  /// Each has a bias of its own, which in a yes/no task is its criterion.
  Named<Cells> blocks;
  Defaulted<Seed> seed = 1;
};

/// Whether the run gives an efficiency, and if not, why not.
enum class Finding : std::uint8_t { measured, tooShort, tooRandom, tooHard };
BOOST_DESCRIBE_ENUM(Finding, measured, tooShort, tooRandom, tooHard)

struct PersonFit {
  DataSummary data;
  Finding finding;
  /// `efficiency` at d′ = 1, `threshold`, `exponent`, `lapse`, and a bias under each block's name.
  Named<Estimate> parameters;
  Named<Array> draws;
  double idealThreshold;
  /// Proportions correct. In a yes/no task they are for the criterion that makes them highest.
  Band curve;
  Curve idealCurve;
  /// Pooled in half octaves.
  Observed observed;
  /// Per unit of its logarithm.
  Curve efficiencyDensity;
};

PersonFit fitPerson(const PersonFitRequest& request);

}  // namespace ideal
