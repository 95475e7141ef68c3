#pragma once

#include "models/cell_model.hpp"
#include "models/probit.hpp"
#include "models/two_alternative/common_parameters.hpp"

namespace ideal {

/// Looks at the first location only, and says "first" if that seems nearer the signal than the blank.
struct OnePlaceObserver {
  double variance = 1;
  double lapse = 0;

  static Location decide(Observation x, double intensity) { return firstIf(x.first > intensity / 2); }
};

/// P(correct) = λ/2 + (1 − λ) Φ(Δμ / 2σ).
struct OnePlaceModel {
  static constexpr std::string_view name = "one-place";

  static auto parameters(double largestLevel) { return std::array{varianceParameter(largestLevel), lapseParameter()}; }

  template <class T>
  static auto curve(const std::array<T, 2>& values) {
    const auto& [variance, lapse] = values;
    const T gain = 0.5 / sqrt(variance);
    return [=](const Cell& cell) { return Probit(cell.level * gain, lapse); };
  }

  static OnePlaceObserver observer(const std::array<double, 2>& values) {
    return {.variance = values[0], .lapse = values[1]};
  }
};

}  // namespace ideal
