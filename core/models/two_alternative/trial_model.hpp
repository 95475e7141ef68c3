#pragma once

#include "models/cell_model.hpp"
#include "models/probit.hpp"
#include "models/two_alternative/common_parameters.hpp"
#include "observers/max_observer.hpp"

namespace ideal {

/// Model 2 of Vincent (2015), with the observations integrated out: the max rule with a bias and lapses.
struct TrialModel {
  static constexpr std::string_view name = "trial";

  static auto parameters(double largestLevel) {
    return std::array{varianceParameter(largestLevel), biasParameter(largestLevel), lapseParameter()};
  }

  template <class T>
  static auto curve(const std::array<T, 3>& values) {
    const auto& [variance, bias, lapse] = values;
    const T gain = 1.0 / sqrt(2.0 * variance);
    return [=](const Cell& cell) { return Probit((cell.level - cell.side() * bias) * gain, lapse); };
  }

  static MaxObserver observer(const std::array<double, 3>& values) {
    const auto [variance, bias, lapse] = values;
    return {.variance = variance, .bias = bias, .lapse = lapse};
  }
};

}  // namespace ideal
