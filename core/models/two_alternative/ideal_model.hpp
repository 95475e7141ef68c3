#pragma once

#include "models/cell_model.hpp"
#include "models/probit.hpp"
#include "models/two_alternative/common_parameters.hpp"
#include "observers/ideal_observer.hpp"

namespace ideal {

/// Model 3 of Vincent (2015) in closed form: a belief p acts as a bias of −σ² ln(p / (1 − p)) / Δμ.
struct IdealModel {
  static constexpr std::string_view name = "ideal";

  static auto parameters(double largestLevel) {
    // A belief's pull on z goes as σ, so the less noise, the less the data say of it.
    const Parameter belief{.name = "belief",
                           .domain = Domain::probability,
                           .prior = Prior(Beta{1, 1}),
                           .typical = 0.5,
                           .spreadPower = -0.5,
                           .variation = {.normalScale = narrowPopulation}};
    return std::array{varianceParameter(largestLevel), belief, lapseParameter()};
  }

  template <class T>
  static auto curve(const std::array<T, 3>& values) {
    const auto& [variance, belief, lapse] = values;
    const T gain = 1.0 / sqrt(2.0 * variance);
    const T pull = variance * logit(belief);
    // With no signal the belief alone decides. Φ(−1000) stands for "never", and keeps the likelihood finite.
    const T blindZ = select(pull > 0.0, T(1e3), select(pull < 0.0, T(-1e3), T(0.0)));
    return [=](const Cell& cell) {
      return Probit(cell.level == 0 ? cell.side() * blindZ : (cell.level + (cell.side() / cell.level) * pull) * gain,
                    lapse);
    };
  }

  static IdealObserver observer(const std::array<double, 3>& values) {
    const auto [variance, belief, lapse] = values;
    return {.variance = variance, .priorLogOdds = logit(belief), .lapse = lapse};
  }
};

}  // namespace ideal
