// Makes a whole `Model` from the little that a `CellModel` says.
#pragma once

#include "models/cell_model.hpp"
#include "models/cell_posterior.hpp"
#include "models/model.hpp"

namespace ideal {

/// The parameters and the pooled cells of a model of a task with two locations, once both have been checked.
std::pair<Parameters, Cells> twoAlternativeInputs(const ModelSpec& spec, const Cells& cells,
                                                  Parameters (*parametersFor)(double largestLevel),
                                                  const Simulator& simulator);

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
    auto [parameters, pooled] = twoAlternativeInputs(spec, cells, parametersFor, simulator);
    return std::make_unique<CellPosterior<TwoAlternative<M>>>(std::move(parameters), std::move(pooled));
  };
  return {.name = std::string(M::name),
          .shape = "two-alternative",
          .parameters = parametersFor(1),
          .posterior = posterior,
          .tasks = {"2afc"},
          .simulator = simulator};
}

}  // namespace ideal
