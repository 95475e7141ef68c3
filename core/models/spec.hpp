// What a user says of a model: which one, and how it is to differ from its defaults.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "math/defaulted.hpp"
#include "math/named.hpp"
#include "models/cells.hpp"

namespace ideal {

BOOST_DEFINE_FIXED_ENUM_CLASS(Sigmoid, std::uint8_t, normal, logistic, gumbel)

BOOST_DEFINE_FIXED_ENUM_CLASS(Axis, std::uint8_t, linear, log)

BOOST_DEFINE_FIXED_ENUM_CLASS(Direction, std::uint8_t, rising, falling)

/// The options of all the models. Each reads those that its `Model::options` names.
struct ModelOptions {
  /// "2afc", "3afc" and so on, or "yes-no".
  std::string task;
  Defaulted<Sigmoid> sigmoid = Sigmoid::normal;
  /// By default, these two follow the data.
  std::optional<Axis> axis{};
  std::optional<Direction> direction{};
  Defaulted<bool> tied = false;
  /// Performances, between 0 and 1, at which to report the level.
  Defaulted<std::vector<double>> levelAt{};
};

/// A person's answers in one task of the lab, in one strength of noise.
struct LabAnswers {
  std::string task;
  double noise;
  /// Each has a bias of its own under its name, which in a yes/no task is its criterion.
  Named<Cells> blocks;
};

struct ModelSpec {
  std::string model;
  Defaulted<Named<double>> fix{};
  Defaulted<Named<std::string>> priors{};
  std::optional<ModelOptions> curve{};
  std::optional<LabAnswers> lab{};
};

/// For any request that has the same four fields.
ModelSpec specIn(const auto& request) { return {request.model, request.fix, request.priors, request.curve}; }

}  // namespace ideal
