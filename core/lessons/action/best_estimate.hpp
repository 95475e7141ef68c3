// The estimate of least risk, for a posterior over directions from −40° to 40° and any loss.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <vector>

#include "math/arrays.hpp"

namespace ideal {

/// How loss depends on the error, which is the estimate minus the state.
BOOST_DEFINE_FIXED_ENUM_CLASS(LossShape, std::uint8_t, point, absolute, squared, drawn)

struct BestEstimateRequest {
  /// The posterior is a blend of two normal curves.
  double firstMean;
  double firstSd;
  double secondMean;
  double secondSd;
  double secondShare;
  LossShape loss;
  /// A drawn loss at evenly spaced errors from −40° to 40°. It is straight between them, and level beyond.
  std::vector<double> points;
};

struct BestEstimate {
  /// A density.
  Curve posterior;
  /// The two curves that add up to it, and their heights at their means.
  Curve first;
  Curve second;
  double firstPeak;
  double secondPeak;
  double mode;
  double median;
  double mean;
  /// Against the error.
  Curve loss;
  /// Against the estimate.
  Curve risk;
  /// To a tenth of a degree, as are the mode and the median.
  double estimate;
  double leastRisk;
  double greatestRisk;
};

BestEstimate bestEstimate(const BestEstimateRequest& request);

}  // namespace ideal
