// Between a continuous unknown and a coordinate that can take any real value.
#pragma once

#include "language/distributions/law.hpp"
#include "language/expression/arithmetic.hpp"
#include "language/expression/exponentials.hpp"

namespace ideal::language {

struct BoundedValue {
  Expr value;
  /// The logarithm of its derivative by the coordinate.
  Expr logJacobian;
};

inline BoundedValue bounded(const Expr& coordinate, const Bounds& bounds) {
  const auto& [lower, upper] = bounds;
  if (bounds.isEverything()) return {.value = coordinate, .logJacobian = 0};
  if (upper.is(infinity)) return {.value = lower + exp(coordinate), .logJacobian = coordinate};
  if (lower.is(-infinity)) return {.value = upper - exp(coordinate), .logJacobian = coordinate};
  return {.value = lower + (upper - lower) * logistic(coordinate),
          .logJacobian = log(upper - lower) + coordinate - 2 * softplus(coordinate)};
}

inline double unbounded(double value, Interval bounds) {
  const auto [lower, upper] = bounds;
  if (lower == -infinity) return upper == infinity ? value : std::log(upper - value);
  return std::log(upper == infinity ? value - lower : (value - lower) / (upper - value));
}

}  // namespace ideal::language
