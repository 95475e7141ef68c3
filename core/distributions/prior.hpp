#pragma once

#include <string>

#include "distributions/distribution.hpp"

namespace ideal {

/// A distribution, truncated to a range and renormalised there.
class Prior {
 public:
  explicit Prior(const Distribution& distribution);
  /// Reads "normal(0, 1)" and the like.
  static Prior parse(const std::string& written);

  Prior within(Interval range) const;

  /// As `parse` reads it.
  std::string written() const;
  /// The same, and then the range where that is not the distribution's own.
  Message described() const;
  Interval support() const { return support_; }
  double cdf(double value) const;

  template <class T>
  T logDensity(const T& value) const {
    return visit([&](const auto& family) { return family.logDensity(value, logConstant_); }, distribution_);
  }

 private:
  Prior(const Distribution& distribution, Interval support);
  double untruncatedCdf(double value) const;

  Distribution distribution_;
  Interval support_;
  double mass_;
  double logConstant_;
};

}  // namespace ideal
