// Changes of coordinates that make a posterior look more like a Student t.
#pragma once

#include <optional>
#include <vector>

#include "math/density.hpp"

namespace ideal {

/// Stretches one side of an axis and squeezes the other: x = y + asymmetry × (√(4 + y²) − 2), in SDs from the mean.
struct Skew {
  double centre = 0;
  double scale = 1;
  /// Between −1 and 1.
  double asymmetry = 0;

  /// The skew that would give a normal distribution this sample's. The shares sum to 1.
  static Skew of(const Array& values, const Array& shares);
};

/// With neither skews nor a funnel, a chart changes nothing.
struct Chart {
  /// One for each axis, or none.
  std::vector<Skew> skews{};
  std::optional<Funnel> funnel{};

  /// Replaces the density's coordinates with the chart's. Returns the Jacobian at each point.
  Array toChart(Matrix& points) const;
  /// The inverse, for one row.
  void fromChart(Matrix& points, Index row) const;
};

}  // namespace ideal
