#pragma once

#include <Eigen/Core>
#include <array>
#include <limits>
#include <ranges>
#include <span>
#include <vector>

namespace ideal {

using Index = Eigen::Index;
using Array = Eigen::ArrayXd;
using Vector = Eigen::VectorXd;
/// Points and draws are rows, so that each coordinate is contiguous and fills SIMD lanes.
using Matrix = Eigen::MatrixXd;

/// Lower end, then upper end.
using Interval = std::array<double, 2>;

struct Curve {
  Array x;
  Array y;
};

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A count as a real number.
constexpr double real(std::integral auto count) { return static_cast<double>(count); }

inline Index argMax(const Eigen::Ref<const Array>& values) {
  Index at = 0;
  values.maxCoeff(&at);
  return at;
}

/// `count` rows spread evenly through the matrix, or all of them where there are fewer.
inline Matrix thinned(const Eigen::Ref<const Matrix>& rows, Index count) {
  if (rows.rows() <= count) return rows;
  Matrix kept(count, rows.cols());
  for (Index i = 0; i < count; ++i) {
    kept.row(i) = rows.row(static_cast<Index>((real(i) + 0.5) * real(rows.rows()) / real(count)));
  }
  return kept;
}

/// A vector of what `function` gives for each item. The function may be a field, as in `mapped(cells, &Cell::level)`.
auto mapped(const auto& items, auto function) {
  return std::ranges::to<std::vector>(std::views::transform(items, function));
}

inline Array arrayOf(std::span<const double> values) { return Array::Map(values.data(), std::ssize(values)); }

/// Of equal bins that cover the extent.
inline Array binCentres(Interval extent, Index bins) {
  const double half = (extent[1] - extent[0]) / real(2 * bins);
  return Array::LinSpaced(bins, extent[0] + half, extent[1] - half);
}

/// Each value adds `mass` to its bin, if it is in one. The bins are of equal width, and the first starts at `lowest`.
inline Array binned(const Array& values, double lowest, double width, Index bins, double mass = 1) {
  Array masses = Array::Zero(bins);
  for (const double value : values) {
    const double place = (value - lowest) / width;
    if (place >= 0 && place < real(bins)) masses[static_cast<Index>(place)] += mass;
  }
  return masses;
}

/// A function at each of these points, ready to draw.
template <class Function>
Curve tabulated(const Array& x, Function function) {
  Curve curve{.x = x, .y = x};
  for (double& value : curve.y) value = function(value);
  return curve;
}

}  // namespace ideal
