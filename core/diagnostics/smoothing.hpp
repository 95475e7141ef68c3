// Densities from draws, by binned Gaussian kernels.
#pragma once

#include <array>

#include "math/arrays.hpp"

namespace ideal {

/// The stretch worth drawing: nearly all the draws, out to an end of the support where they come close to it.
Interval extentOf(const Array& sorted, Interval support);

/// Empty if the draws are NaN, or the support is a point.
Curve smoothedDensity(const Array& sorted, Interval support);

/// A density over a regular grid of cells.
struct DensityMap {
  /// The cells' centres.
  Array x;
  Array y;
  /// Row by row, from the lowest y; the peak is 1.
  Array values;
  /// The heights whose contours enclose 95% and 50% of the mass.
  std::array<double, 2> contours;
};

DensityMap smoothedDensity(const Array& x, Interval xExtent, const Array& y, Interval yExtent);

}  // namespace ideal
