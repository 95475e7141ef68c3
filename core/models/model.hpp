// The contract of every model. A `Model` says what is known before there are data, and makes a `Posterior` from them.
#pragma once

#include <memory>
#include <span>

#include "models/posterior.hpp"
#include "observers/trial.hpp"

namespace ideal {

/// A model run forwards, in a task with two locations.
struct Simulator {
  /// The exact chance of a correct answer in `cell`, for each row of values.
  Array (*chances)(const Matrix& values, const Cell& cell);
  /// Runs the observer through each of the trials.
  void (*run)(const Vector& values, Stimulus stimulus, Rng& rng, std::span<Trial> trials);

  /// Whether the two locations can differ, under these parameters.
  bool tellsLocationsApart(const Parameters& parameters, double largestLevel) const;
};

/// A candidate in a ranking: a model, and the sigmoid that it is to take.
struct Rival {
  std::string model;
  std::optional<Sigmoid> sigmoid{};
};

struct Model {
  std::string name;
  /// How a file is read for it: one of the shapes of web/data.
  std::string shape;
  /// With the priors that they have where the largest level is 1.
  Parameters parameters;
  /// Checks the data, pools them as far as the model allows, and joins the two.
  std::unique_ptr<Posterior> (*posterior)(const ModelSpec& spec, const Cells& cells);
  /// The fields of `ModelOptions` that it takes, besides the task.
  std::vector<std::string> options{};
  /// The tasks that it takes. With none listed, `posterior` judges the task.
  std::vector<std::string> tasks{};
  /// Its own entry is among them. By default, they are all the models of the same shape, if there are several.
  std::vector<Rival> rivals{};
  /// Left empty by a model that has no observer to run.
  Simulator simulator{};

  /// Whether performance is a curve against the level, which can then be predicted.
  bool hasLevels() const { return shape != "detection" && shape != "rating"; }
  /// Checks the task, and then calls `posterior`.
  std::unique_ptr<Posterior> joinedTo(const ModelSpec& spec, const Cells& cells) const;
};

/// Every model, from registry.cpp.
std::vector<Model> registeredModels();

/// Refuses an unknown name, and lists the known ones. With `isAble`, only the models that pass it count.
const Model& modelNamed(std::string_view name, bool (*isAble)(const Model&) = nullptr);

inline std::unique_ptr<Posterior> posteriorOf(const ModelSpec& spec, const Cells& cells) {
  return modelNamed(spec.model).joinedTo(spec, cells);
}

/// A model as TypeScript learns it.
struct ModelInfo {
  struct ParameterInfo {
    std::string name;
    double typical;
    std::optional<double> populationScale;
  };

  std::string name;
  std::string shape;
  std::vector<ParameterInfo> parameters;
  bool hasLevels;
  std::vector<std::string> options;
  std::vector<std::string> tasks;
  std::vector<Rival> rivals;
  bool simulated;
  /// Whether, with every parameter free, each trial must say where the signal was.
  bool needsLocation;
};

std::vector<ModelInfo> catalogue();

}  // namespace ideal
