#pragma once

#include "distributions/prior.hpp"
#include "math/normal.hpp"
#include "math/roots.hpp"

namespace ideal {

/// Maps the whole real line onto a prior's support, with the prior's median at 0 and its middle 68% two units wide.
/// Inference then never meets a bound, and never depends on the units of the data.
class Coordinate {
 public:
  explicit Coordinate(const Prior& prior) : support_(prior.support()) {
    // Searching in sinh covers every order of magnitude.
    const auto quantile = [&](double z) {
      return std::sinh(
          boundary(-300, 300, 250, [&](double t) { return prior.cdf(valueAt(std::sinh(t))) < normalCdf(z); }));
    };
    // `valueAt` reads the centre and the scale, so neither is set until both are found.
    const double median = quantile(0);
    const double spread = (quantile(1) - quantile(-1)) / 2;
    centre_ = median;
    scale_ = spread;
  }

  template <class T>
  struct Mapped {
    T value;
    T derivative;
  };

  template <class T>
  Mapped<T> map(const T& coordinate) const {
    const T u = centre_ + scale_ * coordinate;
    const auto [lowest, highest] = support_;
    if (lowest == -infinity) return {u, T(scale_)};
    if (highest == infinity) {
      const T above = exp(u);
      return {lowest + above, scale_ * above};
    }
    const T odds = exp(-abs(u));
    const T larger = 1.0 / (1.0 + odds);
    const T smaller = odds * larger;
    const double width = highest - lowest;
    return {lowest + width * select(u < 0.0, smaller, larger), (scale_ * width) * smaller * larger};
  }

  double valueAt(double coordinate) const { return map(coordinate).value; }

  double coordinateOf(double value) const {
    const auto [lowest, highest] = support_;
    double u = value;
    if (lowest > -infinity)
      u = highest == infinity ? log(value - lowest) : logit((value - lowest) / (highest - lowest));
    return (u - centre_) / scale_;
  }

  /// One unit of the coordinate, on the unbounded scale: linear, logarithmic or logit.
  double scale() const { return scale_; }

 private:
  Interval support_;
  double centre_ = 0;
  double scale_ = 1;
};

}  // namespace ideal
