#pragma once

#include <array>

#include "math/scalar.hpp"

namespace ideal {

/// A value with its N partial derivatives: forward-mode differentiation.
template <std::size_t N>
struct Dual {
  double value;
  std::array<double, N> gradient;

  /// Left unset, as a double would be.
  Dual() = default;
  explicit Dual(double constant) : value(constant), gradient{} {}

  static Dual variable(double value, std::size_t index) {
    Dual x(value);
    x.gradient[index] = 1;
    return x;
  }

  /// f(x), given f and f′ at x's value.
  friend Dual chain(const Dual& x, double f, double derivative) {
    Dual result(f);
    for (std::size_t i = 0; i < N; ++i) result.gradient[i] = derivative * x.gradient[i];
    return result;
  }

  /// f(x, y), given f and its two partial derivatives.
  friend Dual chain(const Dual& x, const Dual& y, double f, double byX, double byY) {
    Dual result(f);
    for (std::size_t i = 0; i < N; ++i) result.gradient[i] = byX * x.gradient[i] + byY * y.gradient[i];
    return result;
  }

  friend Dual operator-(const Dual& x) { return chain(x, -x.value, -1); }
  friend Dual operator+(const Dual& x, const Dual& y) { return chain(x, y, x.value + y.value, 1, 1); }
  friend Dual operator-(const Dual& x, const Dual& y) { return chain(x, y, x.value - y.value, 1, -1); }
  friend Dual operator*(const Dual& x, const Dual& y) { return chain(x, y, x.value * y.value, y.value, x.value); }
  friend Dual operator+(const Dual& x, double c) { return chain(x, x.value + c, 1); }
  friend Dual operator+(double c, const Dual& x) { return x + c; }
  friend Dual operator-(const Dual& x, double c) { return x + -c; }
  friend Dual operator-(double c, const Dual& x) { return chain(x, c - x.value, -1); }
  friend Dual operator*(const Dual& x, double c) { return chain(x, x.value * c, c); }
  friend Dual operator*(double c, const Dual& x) { return x * c; }
  friend Dual operator/(const Dual& x, double c) { return x * (1 / c); }
  friend Dual operator/(double c, const Dual& x) {
    const double inverse = 1 / x.value;
    return chain(x, c * inverse, -c * inverse * inverse);
  }
  friend Dual operator/(const Dual& x, const Dual& y) { return x * (1.0 / y); }

  friend bool operator<(const Dual& x, double c) { return x.value < c; }
  friend bool operator>(const Dual& x, double c) { return x.value > c; }
  friend Dual select(bool condition, const Dual& ifTrue, const Dual& ifFalse) { return condition ? ifTrue : ifFalse; }

  friend Dual abs(const Dual& x) { return x.value < 0 ? -x : x; }
  friend Dual log(const Dual& x) { return chain(x, std::log(x.value), 1 / x.value); }
  friend Dual log1p(const Dual& x) { return chain(x, std::log1p(x.value), 1 / (1 + x.value)); }
  friend Dual exp(const Dual& x) {
    const double power = std::exp(x.value);
    return chain(x, power, power);
  }
  friend Dual sqrt(const Dual& x) {
    const double root = std::sqrt(x.value);
    return chain(x, root, 0.5 / root);
  }
};

}  // namespace ideal
