// A task with so few states, observations and actions that it can be solved in a table.
#pragma once

#include <vector>

#include "math/arrays.hpp"

namespace ideal {

struct DecisionTableRequest {
  /// Of each state.
  std::vector<double> prior;
  /// For each state, the chance of each observation.
  std::vector<std::vector<double>> likelihood;
  /// For each action, its loss in each state.
  std::vector<std::vector<double>> loss;
};

/// What follows from one observation.
struct DecisionColumn {
  /// The chance of each state together with this observation.
  Array joint;
  double marginal;
  Array posterior;
  /// Of each action.
  Array risks;
  int action;
};

struct DecisionTable {
  std::vector<DecisionColumn> columns;
  /// The loss of always taking the action of least risk, averaged over states and observations.
  double overallRisk;
};

DecisionTable decisionTable(const DecisionTableRequest& request);

}  // namespace ideal
