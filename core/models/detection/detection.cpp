#include "models/detection/detection.hpp"

#include <algorithm>
#include <utility>

#include "math/require.hpp"
#include "models/cell_posterior.hpp"
#include "models/probit.hpp"

namespace ideal {
namespace {

struct DetectionRates {
  double separation;

  template <class T>
  auto curve(const std::array<T, 2>& values) const {
    return [mean = 0.5 * separation * values[0], criterion = values[1]](const Cell& cell) {
      return Probit(mean - cell.side() * criterion, T(0.0));
    };
  }
};

}  // namespace

Parameters detectionParameters(double separation) {
  return {
      {.name = "dprime",
       .domain = Domain::real,
       .prior = Prior::normal(0, std::numbers::sqrt2 / separation),
       .typical = 1},
      {.name = "criterion", .domain = Domain::real, .prior = Prior::normal(0, 1 / std::numbers::sqrt2), .typical = 0}};
}

void requireBothStimuli(const Cells& cells) {
  const auto has = [&](int location) {
    return std::ranges::any_of(cells, [&](const Cell& cell) { return cell.location == location && cell.trials > 0; });
  };
  require<"stimulusMissing">(!has(0));
  require<"signalNeverShown">(has(1));
  require<"signalAlwaysShown">(has(2));
}

std::unique_ptr<Posterior> detectionOf(Cells cells, double separation, const Named<double>& fixed,
                                       const Named<std::string>& priors) {
  checkedLevels(cells);
  requireBothStimuli(cells);
  for (Cell& cell : cells) cell.level = 1;
  cells = pooled(std::move(cells));
  return std::make_unique<CellPosterior<DetectionRates, 2>>(
      DetectionRates{separation}, adjusted(detectionParameters(separation), fixed, priors), std::move(cells),
      Reading{.guessing = 0, .hasLevels = false, .separation = separation});
}

}  // namespace ideal
