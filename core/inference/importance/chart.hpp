// Changes of coordinates that make a posterior look more like a Student t.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "math/density.hpp"
#include "math/scalar.hpp"

namespace ideal {

/// Stretches one side of an axis and squeezes the other: x = y + asymmetry × (√(4 + y²) − 2), in SDs from the mean.
struct Skew {
  double centre = 0;
  double scale = 1;
  /// Between −1 and 1.
  double asymmetry = 0;

  /// The skew that would give a normal distribution this sample's. The shares sum to 1.
  static Skew of(const Array& values, const Array& shares) {
    const double mean = dot(values, shares);
    const Array offsets = values - mean;
    const Array weighted = offsets * shares;
    const double variance = dot(weighted, offsets);
    if (!(variance > 0)) return {};
    // Steadier than the third moment. Each unit of asymmetry adds about 0.3 to it.
    const double imbalance = dot(weighted, offsets.abs()) / variance;
    return {.centre = mean, .scale = sqrt(variance), .asymmetry = std::clamp(imbalance / 0.3, -0.8, 0.8)};
  }
};

/// With neither skews nor a funnel, a chart changes nothing.
struct Chart {
  /// One for each axis, or none.
  std::vector<Skew> skews{};
  std::optional<Funnel> funnel{};

  /// Replaces the density's coordinates with the chart's. Returns the Jacobian at each point.
  Array toChart(Matrix& points) const {
    Array jacobians = Array::Ones(points.rows());
    if (funnel) {
      jacobians = exponentials(-funnel->rate * points.col(funnel->along));
      points.col(funnel->across) = (points.col(funnel->across).array() - funnel->tip) * jacobians;
    }
    for (Index axis = 0; axis < std::ssize(skews); ++axis) {
      if (funnel && axis == funnel->across) continue;
      const auto [centre, scale, asymmetry] = skews[axis];
      const double squeeze = 1 - asymmetry * asymmetry;
      for (Index row = 0; row < points.rows(); row += lanes) {
        const Index filled = points.rows() - row;
        const Batch u = (Batch::load(&points(row, axis), filled) - centre) * (1 / scale) + 2 * asymmetry;
        const Batch root = sqrt(u * u + 4 * squeeze);
        (centre + (scale / squeeze) * (u - asymmetry * root)).store(&points(row, axis), filled);
        (Batch::load(&jacobians[row], filled) * (1 / squeeze - (asymmetry / squeeze) * u / root))
            .store(&jacobians[row], filled);
      }
    }
    return jacobians;
  }

  /// The inverse, for one row.
  void fromChart(Matrix& points, Index row) const {
    for (Index axis = 0; axis < std::ssize(skews); ++axis) {
      if (funnel && axis == funnel->across) continue;
      const auto& [centre, scale, asymmetry] = skews[axis];
      const double offset = points(row, axis) - centre;
      points(row, axis) += asymmetry * (sqrt(4 * scale * scale + offset * offset) - 2 * scale);
    }
    if (funnel) {
      double& across = points(row, funnel->across);
      across = funnel->tip + across * exp(funnel->rate * points(row, funnel->along));
    }
  }
};

}  // namespace ideal
