#pragma once

#include "models/cell_posterior.hpp"
#include "models/detection/detection.hpp"
#include "models/plain_chance.hpp"

namespace ideal {

/// Detects the signal on some of the trials that have one. On all other trials it guesses, and is sometimes right.
class HighThreshold : public YesNoPosterior {
 public:
  enum Column : std::uint8_t { detection, guessing, columns };

  using YesNoPosterior::YesNoPosterior;

  template <class T>
  auto curve(const std::array<T, columns>& values) const {
    return [seen = values[detection], guess = values[guessing]](const Cell& cell) {
      if (cell.location == 2) return PlainChance<T>(1.0 - guess, guess);
      return PlainChance<T>(seen + (1.0 - seen) * guess, (1.0 - seen) * (1.0 - guess));
    };
  }

  std::unique_ptr<Posterior> withData(Cells cells) const override {
    return std::make_unique<CellPosterior<HighThreshold>>(parameters(), std::move(cells));
  }
};

inline Model highThresholdModel() {
  static const Parameters parameters{
      {.name = "detection", .domain = Domain::rate, .prior = Prior(Beta{1, 1}), .typical = 0.5},
      {.name = "guessing", .domain = Domain::rate, .prior = Prior(Beta{1, 1}), .typical = 0.2}};
  const auto posterior = [](const ModelSpec& spec, const Cells& cells) -> std::unique_ptr<Posterior> {
    checkedLevels(cells);  // Refuses impossible counts.
    requireBothStimuli(cells);
    return std::make_unique<CellPosterior<HighThreshold>>(adjusted(parameters, spec.fix, spec.priors), cells);
  };
  return {.name = "high-threshold",
          .shape = "detection",
          .parameters = parameters,
          .posterior = posterior,
          .tasks = {"yes-no"}};
}

}  // namespace ideal
