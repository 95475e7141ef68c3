// Several groups fitted together: parameters that they share, and observers pooled into a population.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/fit/fit.hpp"

namespace ideal {

struct JointGroup {
  /// For refusals.
  std::string name;
  Cells cells;
  /// Both are counted from 0. Groups in one condition differ only by being different observers'.
  int condition;
  int observer;
};

struct JointRequest {
  std::string model;
  std::vector<JointGroup> groups;
  /// Parameters with one value for all the groups.
  Defaulted<std::vector<std::string>> share{};
  Defaulted<bool> pool = false;
  Defaulted<std::vector<ComparedPair>> compare{};
  std::optional<int> draws{};
  Defaulted<int> chains = 4;
  Defaulted<Seed> seed = 1;
  Defaulted<Named<double>> fix{};
  Defaulted<Named<std::string>> priors{};
  std::optional<ModelOptions> curve{};
  Defaulted<bool> keepDraws = false;
};

Fit jointFit(const JointRequest& request);

/// Refuses a request as `jointFit` would, but overlooks any group whose own data the model refuses. Gives their places.
std::vector<int> checkJointFit(const JointRequest& request);

}  // namespace ideal
