#include "lessons/action/decision_table.hpp"

#include "math/require.hpp"
#include "observers/least_risk.hpp"

namespace ideal {
namespace {

constexpr double longestSide = 100;
constexpr double largestLoss = 1e9;

void requireDistribution(const Message& name, const std::vector<double>& chances) {
  require<"tooManyEntries">(real(chances.size()) <= longestSide, name, longestSide);
  double total = 0;
  for (const double chance : chances) {
    requireWithin<"probability">(chance, 0, 1);
    total += chance;
  }
  require<"notNormalised">(std::abs(total - 1) < 1e-9, name, total);
}

void validate(const DecisionTableRequest& request) {
  const auto& [prior, likelihood, loss] = request;
  requireDistribution(message<"prior">(), prior);
  require<"likelihoodRowMissing">(likelihood.size() == prior.size());
  for (const auto& row : likelihood) {
    requireDistribution(message<"rowOfLikelihood">(), row);
    require<"chanceMissing">(row.size() == likelihood[0].size());
  }
  requireWithin<"numberOfActions">(real(loss.size()), 1, longestSide);
  for (const auto& row : loss) {
    require<"lossMissing">(row.size() == prior.size());
    for (const double cost : row) requireWithin<"loss">(cost, -largestLoss, largestLoss);
  }
}

DecisionColumn columnOf(const DecisionTableRequest& task, Index x) {
  Array joint(std::ssize(task.prior));
  for (Index s = 0; s < joint.size(); ++s) joint[s] = task.likelihood[s][x] * task.prior[s];
  const double marginal = joint.sum();
  require<"observationImpossible">(marginal > 0);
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
