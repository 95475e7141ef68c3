// Grid approximation as it is done by hand, on a grid of the caller's choosing. A fit chooses its own.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <vector>

#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "models/cells.hpp"

namespace ideal {

/// σ², σ or ln σ².
BOOST_DEFINE_FIXED_ENUM_CLASS(NoiseScale, std::uint8_t, variance, sd, log)

struct VarianceGridRequest {
  Cells cells;
  /// Increasing. The candidate in the middle of each strip stands for all of it.
  std::vector<double> edges;
  /// The scale on which the prior is flat.
  Defaulted<NoiseScale> flatOn = NoiseScale::variance;
};

struct VarianceGrid {
  /// Relative to its value at the posterior's median.
  Curve prior;
  /// Relative to its largest value.
  Curve likelihood;
  /// A density over the variance.
  Curve posterior;
  double maximumLikelihood;
  double mode;
  double median;
  Interval eti;
};

/// Model 1's posterior: Vincent (2015), Equation 5.
VarianceGrid varianceGrid(const VarianceGridRequest& request);

}  // namespace ideal
