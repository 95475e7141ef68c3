#pragma once

#include <vector>

#include "analysis/fit/prediction.hpp"
#include "diagnostics/quantity.hpp"
#include "models/detection/rating.hpp"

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

/// `scale` is null for the detection model.
RocReport rocOf(const Posterior& posterior, const RatingScale* scale, const Matrix& draws);

}  // namespace ideal
