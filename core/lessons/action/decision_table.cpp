#include "lessons/action/decision_table.hpp"

#include "math/require.hpp"
#include "observers/least_risk.hpp"

namespace ideal {
namespace {

constexpr double longestSide = 100;
constexpr double largestLoss = 1e9;

void requireDistribution(std::string_view name, const std::vector<double>& chances) {
  require(real(chances.size()) <= longestSide, name, " may have at most ", longestSide, " entries.");
  double total = 0;
  for (const double chance : chances) {
    requireWithin("A probability", chance, 0, 1);
    total += chance;
  }
  require(std::abs(total - 1) < 1e-9, name, " must add up to 1, not ", total, ".");
}

void validate(const DecisionTableRequest& request) {
  const auto& [prior, likelihood, loss] = request;
  requireDistribution("The prior", prior);
  require(likelihood.size() == prior.size(), "The likelihood needs a row for each state.");
  for (const auto& row : likelihood) {
    requireDistribution("A row of the likelihood", row);
    require(row.size() == likelihood[0].size(), "Each state needs a chance for every observation.");
  }
  requireWithin("The number of actions", real(loss.size()), 1, longestSide);
  for (const auto& row : loss) {
    require(row.size() == prior.size(), "Each action needs a loss for every state.");
    for (const double cost : row) requireWithin("A loss", cost, -largestLoss, largestLoss);
  }
}

DecisionColumn columnOf(const DecisionTableRequest& task, Index x) {
  Array joint(std::ssize(task.prior));
  for (Index s = 0; s < joint.size(); ++s) joint[s] = task.likelihood[s][x] * task.prior[s];
  const double marginal = joint.sum();
  require(marginal > 0, "Every observation must be possible in some state.");
  const Array posterior = joint / marginal;
  const Array risks = risksOf(std::ssize(task.loss), posterior, [&](Index a, Index s) { return task.loss[a][s]; });
  return {.joint = joint,
          .marginal = marginal,
          .posterior = posterior,
          .risks = risks,
          .action = static_cast<int>(leastRisk(risks))};
}

}  // namespace

DecisionTable decisionTable(const DecisionTableRequest& request) {
  validate(request);
  DecisionTable table{};
  for (Index x = 0; x < std::ssize(request.likelihood[0]); ++x) {
    const DecisionColumn& column = table.columns.emplace_back(columnOf(request, x));
    table.overallRisk += column.marginal * column.risks[column.action];
  }
  return table;
}

}  // namespace ideal
