#include "models/model.hpp"

#include <algorithm>
#include <utility>

#include "math/require.hpp"

namespace ideal {
namespace {

/// Whether the two locations can differ. Two points are tried, since one might happen to have no bias.
bool locationMatters(const Model& model, const Parameters& parameters, double largestLevel) {
  const auto probe = model.posterior(parameters, {});
  const Matrix values = probe->valuesAt(Eigen::Vector2d(-0.3, 0.7).replicate(1, probe->dimension()));
  const auto differAt = [&](double level) {
    const auto chances = [&](int location) {
      return model.chances(values, Cell{.level = level, .location = location});
    };
    return (chances(1) != chances(2)).any();
  };
  return differAt(largestLevel) || differAt(0);
}

}  // namespace

Array Model::chances(const Matrix& values, Stimulus stimulus) const {
  return stimulus.chanceOfFirst * chances(values, Cell{.level = stimulus.intensity, .location = 1}) +
         (1 - stimulus.chanceOfFirst) * chances(values, Cell{.level = stimulus.intensity, .location = 2});
}

std::unique_ptr<Posterior> posteriorOf(const Model& model, const Cells& cells, const Named<double>& fixed,
                                       const Named<std::string>& priors) {
  validate(cells);
  Cells levels = checkedLevels(cells);
  const double largestLevel = levels.back().level;
  require<"noSignal">(largestLevel > 0);

  Parameters parameters = adjusted(model.parameters(largestLevel), fixed, priors);
  if (!locationMatters(model, parameters, largestLevel))
    return model.posterior(std::move(parameters), std::move(levels));

  Cells located = pooled(cells);
  require<"locationMissing">(std::ranges::none_of(located, [](const Cell& cell) { return cell.location == 0; }),
                             model.name());
  return model.posterior(std::move(parameters), std::move(located));
}

}  // namespace ideal
