// Makes a whole `Model` from the little that a `CellModel` says.
#pragma once

#include "math/require.hpp"
#include "models/cell_model.hpp"
#include "models/cell_posterior.hpp"
#include "models/model.hpp"

namespace ideal {

template <CellModel M>
class TwoAlternative : public Posterior {
 public:
  static constexpr std::size_t columns = std::tuple_size_v<ValuesOf<M, double>>;
  using Posterior::Posterior;

  static auto curve(const auto& values) { return M::curve(values); }

  std::unique_ptr<Posterior> withData(Cells cells) const override {
    return std::make_unique<CellPosterior<TwoAlternative>>(parameters(), pooled(std::move(cells)));
  }
};

template <CellModel M>
Model twoAlternativeModel() {
  constexpr std::size_t columns = TwoAlternative<M>::columns;
  static constexpr auto parametersFor = [](double largestLevel) {
    const auto listed = M::parameters(largestLevel);
    return Parameters(listed.begin(), listed.end());
  };
  static constexpr Simulator simulator{
      .chances = [](const Matrix& values, const Cell& cell) { return chancesBy<columns>(M{}, values, cell); },
      .run =
          [](const Vector& values, Stimulus stimulus, Rng& rng, std::span<Trial> trials) {
            const auto observer = M::observer(gatherValues<columns>([&](Index column) { return values[column]; }));
            for (Trial& trial : trials) trial = runTrial(observer, stimulus, rng);
          }};
  const auto posterior = [](const ModelSpec& spec, const Cells& cells) -> std::unique_ptr<Posterior> {
    validate(cells);
    const Cells levels = checkedLevels(cells);
    const double largestLevel = levels.back().level;
    require<"noSignal">(largestLevel > 0);
    const Parameters parameters = adjusted(parametersFor(largestLevel), spec.fix, spec.priors);
    const bool byLocation = simulator.tellsLocationsApart(parameters, largestLevel);
    const Cells kept = byLocation ? pooled(cells) : levels;
    require<"locationMissing">(!byLocation || isLocated(kept), spec.model);
    return std::make_unique<CellPosterior<TwoAlternative<M>>>(parameters, kept);
  };
  return {.name = std::string(M::name),
          .shape = "two-alternative",
          .parameters = parametersFor(1),
          .posterior = posterior,
          .tasks = {"2afc"},
          .simulator = simulator};
}

}  // namespace ideal
