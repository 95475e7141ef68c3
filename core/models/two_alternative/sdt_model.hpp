#pragma once

#include "models/cell_model.hpp"
#include "models/probit.hpp"
#include "models/two_alternative/common_parameters.hpp"
#include "observers/max_observer.hpp"

namespace ideal {

/// Model 1 of Vincent (2015): P(correct) = Φ(Δμ / √(2σ²)).
struct SdtModel {
  static constexpr std::string_view name = "sdt";

  static auto parameters(double largestLevel) { return std::array{varianceParameter(largestLevel)}; }

  template <class T>
  static auto curve(const std::array<T, 1>& values) {
    const auto& [variance] = values;
    return [gain = 1.0 / sqrt(2.0 * variance)](const Cell& cell) { return Probit(cell.level * gain, T(0.0)); };
  }

  static MaxObserver observer(const std::array<double, 1>& values) { return {.variance = values[0]}; }
};

}  // namespace ideal
