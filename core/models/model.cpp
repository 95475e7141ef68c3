#include "models/model.hpp"

#include <algorithm>

#include "math/require.hpp"

namespace ideal {
namespace {

std::vector<Model> withDefaultRivals(std::vector<Model> models) {
  for (Model& model : models) {
    if (!model.rivals.empty() || std::ranges::count(models, model.shape, &Model::shape) == 1) continue;
    for (const Model& other : models) {
      if (other.shape == model.shape) model.rivals.push_back({.model = other.name});
    }
  }
  return models;
}

const std::vector<Model>& allModels() {
  static const std::vector<Model> models = withDefaultRivals(registeredModels());
  return models;
}

}  // namespace

// Two points are tried, since one might happen to have no bias.
bool Simulator::tellsLocationsApart(const Parameters& parameters, double largestLevel) const {
  Matrix values(2, std::ssize(parameters));
  for (Index column = 0; const Parameter& parameter : parameters) {
    const Coordinate coordinate(parameter.prior);
    values.col(column++) << parameter.fixed.value_or(coordinate.valueAt(-0.3)),
        parameter.fixed.value_or(coordinate.valueAt(0.7));
  }
  const auto differAt = [&](double level) {
    return (chances(values, {.level = level, .location = 1}) != chances(values, {.level = level, .location = 2})).any();
  };
  return differAt(largestLevel) || differAt(0);
}

const Model& modelNamed(std::string_view name, bool (*isAble)(const Model&)) {
  std::vector<std::string> known;
  for (const Model& model : allModels()) {
    if (isAble != nullptr && !isAble(model)) continue;
    if (model.name == name) return model;
    known.push_back(model.name);
  }
  refuse<"unknownModel">(name, withCommas(known));
}

std::unique_ptr<Posterior> Model::joinedTo(const ModelSpec& spec, const Cells& cells) const {
  if (spec.curve && !tasks.empty())
    require<"taskNotTaken">(std::ranges::contains(tasks, spec.curve->task), name, spec.curve->task);
  return posterior(spec, cells);
}

std::vector<ModelInfo> catalogue() {
  std::vector<ModelInfo> all;
  for (const Model& model : allModels()) {
    const bool simulated = model.simulator.run != nullptr;
    all.push_back({.name = model.name,
                   .shape = model.shape,
                   .parameters = {},
                   .hasLevels = model.hasLevels(),
                   .options = model.options,
                   .tasks = model.tasks,
                   .rivals = model.rivals,
                   .simulated = simulated,
                   .needsLocation = simulated && model.simulator.tellsLocationsApart(model.parameters, 1)});
    for (const Parameter& one : model.parameters)
      all.back().parameters.push_back({one.name, one.typical, one.variation.normalScale});
  }
  return all;
}

}  // namespace ideal
