// What one run of the experiment, in one noise, says about a person and their distance from the ideal.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>

#include "diagnostics/band.hpp"
#include "models/cells.hpp"
#include "models/lab/apparatus.hpp"

namespace ideal {

/// Whether the run gives an efficiency, and if not, why not.
BOOST_DEFINE_FIXED_ENUM_CLASS(Finding, std::uint8_t, measured, tooShort, tooRandom, tooHard)

struct PersonReport {
  std::string task;
  double noise;
  Finding finding;
  double idealThreshold;
  /// Proportions correct. In a yes/no task they are for the criterion that makes them highest.
  Band curve;
  Curve idealCurve;
  /// Per unit of its logarithm.
  Curve efficiencyDensity;
};

/// The columns of a person's values. The biases follow, and the lapse rate is last.
enum PersonColumn : std::uint8_t { personThreshold, personExponent, personFirstBias };

PersonReport personReportOf(const Apparatus& apparatus, const Matrix& draws, const Array& efficiency, Finding finding);

/// An adaptive run visits many levels a few times each, which alone would say nothing to the eye.
Observed inHalfOctaves(Cells cells, const Apparatus& apparatus);

}  // namespace ideal
