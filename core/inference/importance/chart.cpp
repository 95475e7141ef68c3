#include "inference/importance/chart.hpp"

#include <algorithm>

#include "math/scalar.hpp"

namespace ideal {

Skew Skew::of(const Array& values, const Array& shares) {
  const double mean = dot(values, shares);
  const Array offsets = values - mean;
  const Array weighted = offsets * shares;
  const double variance = dot(weighted, offsets);
  if (!(variance > 0)) return {};
  // Steadier than the third moment. Each unit of lean adds about 0.3 to it.
  const double imbalance = dot(weighted, offsets.abs()) / variance;
  return {.centre = mean, .scale = sqrt(variance), .lean = std::clamp(imbalance / 0.3, -0.8, 0.8)};
}

Array Chart::straighten(Matrix& points) const {
  Array jacobians = Array::Ones(points.rows());
  if (funnel) {
    jacobians = exponentials(-funnel->rate * points.col(funnel->along));
    points.col(funnel->across) = (points.col(funnel->across).array() - funnel->tip) * jacobians;
  }
  for (Index axis = 0; axis < std::ssize(skews); ++axis) {
    if (funnel && axis == funnel->across) continue;
    const auto [centre, scale, lean] = skews[static_cast<std::size_t>(axis)];
    const double squeeze = 1 - lean * lean;
    for (Index row = 0; row < points.rows(); row += lanes) {
      const Index filled = points.rows() - row;
      const Batch u = (Batch::load(&points(row, axis), filled) - centre) * (1 / scale) + 2 * lean;
      const Batch root = sqrt(u * u + 4 * squeeze);
      (centre + (scale / squeeze) * (u - lean * root)).store(&points(row, axis), filled);
      (Batch::load(&jacobians[row], filled) * (1 / squeeze - (lean / squeeze) * u / root))
          .store(&jacobians[row], filled);
    }
  }
  return jacobians;
}

void Chart::bend(Matrix& points, Index row) const {
  for (Index axis = 0; axis < std::ssize(skews); ++axis) {
    if (funnel && axis == funnel->across) continue;
    const auto& [centre, scale, lean] = skews[static_cast<std::size_t>(axis)];
    const double offset = points(row, axis) - centre;
    points(row, axis) += lean * (sqrt(4 * scale * scale + offset * offset) - 2 * scale);
  }
  if (funnel) {
    double& across = points(row, funnel->across);
    across = funnel->tip + across * exp(funnel->rate * points(row, funnel->along));
  }
}

}  // namespace ideal
