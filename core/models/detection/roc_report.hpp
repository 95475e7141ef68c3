#pragma once

#include <vector>

#include "diagnostics/band.hpp"
#include "diagnostics/quantity.hpp"

namespace ideal {

/// The receiver operating characteristic of a detection or rating fit.
struct RocReport {
  /// The hit rate at each false alarm rate.
  Band curve;
  /// False alarm and hit rates at each criterion, from the strictest.
  Curve observed;
  Quantity area;
  /// d′ over the root mean square of the two standard deviations.
  Quantity da;
  /// In increasing order, on the scale where noise has mean −d′/2 and a standard deviation of 1.
  std::vector<Quantity> criteria;
  /// If so, a hit is choosing the first interval when it held the signal, and d′ and d_a are those of one interval.
  bool twoIntervals;
};

inline constexpr Index drawsForRoc = 20'000;

/// `dprime` and `sdRatio` are draws. `counts` has a row for each rating, from the surest no, and a column for trials
/// with the signal and one for those without.
RocReport rocOf(const Array& dprime, const Array& sdRatio, double separation, const Eigen::ArrayXXd& counts,
                std::vector<Quantity> criteria);

}  // namespace ideal
