#pragma once

#include <cstdint>
#include <string>

#include "math/message.hpp"
#include "math/scalar.hpp"

namespace ideal {

/// A prior distribution, cut to a range and renormalised there.
class Prior {
 public:
  static Prior uniform(double lowest, double highest);
  static Prior normal(double mean, double sd);
  /// The logarithm is normal with this mean and standard deviation.
  static Prior lognormal(double mean, double sd);
  static Prior beta(double a, double b);
  /// Reads "normal(0, 1)" and the like.
  static Prior parse(const std::string& written);

  Prior within(Interval range) const;

  /// As `parse` reads it.
  std::string written() const;
  /// The same, and then the range where that is not the family's own.
  Message described() const;
  Interval support() const { return support_; }
  double cdf(double value) const;

  template <class T>
  T logDensity(const T& value) const {
    const auto gaussian = [&](const T& x) {
      const T z = (x - a_) * (1 / b_);
      return logScale_ - 0.5 * z * z;
    };
    if (family_ == Family::normal) return gaussian(value);
    if (family_ == Family::lognormal) {
      const T logValue = log(value);
      return gaussian(logValue) - logValue;
    }
    T sum(logScale_);
    if (family_ == Family::beta && a_ != 1) sum = sum + (a_ - 1) * log(value);
    if (family_ == Family::beta && b_ != 1) sum = sum + (b_ - 1) * log(1.0 - value);
    return sum;
  }

 private:
  enum class Family : std::uint8_t { uniform, normal, lognormal, beta };

  Prior(Family family, double a, double b, Interval support);
  double uncutCdf(double value) const;
  double uncutLogScale() const;

  Family family_;
  double a_;
  double b_;
  Interval support_;
  double mass_;
  double logScale_;
};

}  // namespace ideal
