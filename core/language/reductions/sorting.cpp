#include <algorithm>
#include <map>

#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/reductions/rewrites.hpp"
#include "language/reductions/users.hpp"

namespace ideal::language {
namespace {

/// Shuffling them afterwards takes the square of this.
constexpr std::size_t mostSorted = 64;

bool haveOneLaw(const Factor& one, const Factor& other) {
  return one.law.distribution == other.law.distribution &&
         std::ranges::equal(one.givens(), other.givens(), [](const Expr& a, const Expr& b) { return a.isSame(b); });
}

/// The values in an order that is drawn at random.
std::vector<Expr> shuffled(Graph& graph, const std::vector<Expr>& values) {
  const Law uniform{.distribution = &uniformDistribution, .parameters = {0, 1}};
  const auto keys = mapped(values, [&](const Expr& /*value*/) { return drawNode(graph, uniform); });
  return mapped(keys, [&](const Expr& key) {
    return select(sum(mapped(keys, [&](const Expr& other) { return less(other, key); })), 0, values);
  });
}

}  // namespace

void orderSorted(ReducedModel& model) {
  Graph& graph = model.graph;
  const Users users(graph, model.roots());
  // The order statistics of each list of values.
  std::map<std::vector<NodeId>, std::vector<Expr>> sorts;
  for (const NodeId id : users.nodes()) {
    if (graph[id].primitive == &ordering && graph[id].arity <= mostSorted + 1)
      sorts[std::ranges::to<std::vector>(graph.arguments(id).subspan(1))].push_back(graph.at(id));
  }
  if (sorts.empty()) return;

  const std::vector<int> places = model.factorsByUnknown();
  Substitution substitution(graph);
  NodeCount count(model.expanded);
  for (const auto& [values, statistics] : sorts) {
    const auto exchangeable = [&](NodeId id) {
      const Expr value = graph.at(id);
      return value.isVariable() && value.isSmooth() && users.asRoot(value) == 0 &&
             users.asArgument(value) == statistics.size() &&
             haveOneLaw(model.factors[places[id]], model.factors[places[values[0]]]);
    };
    if (!std::ranges::all_of(values, exchangeable)) continue;

    std::vector<int> inOrder = mapped(values, [&](NodeId id) { return places[id]; });
    std::ranges::sort(inOrder);
    std::vector<Expr> increasing;
    for (const int place : inOrder) {
      Factor& factor = model.factors[place];
      if (!increasing.empty()) factor.confinement.lower = increasing.back();
      factor.value = increasing.emplace_back(graph.variable(VariableKind::continuous, factor.value.range()));
      count.add(factor.origin);
    }
    for (const Expr& statistic : statistics) {
      const Expr& value = increasing[static_cast<std::size_t>(statistic.argument(0).number())];
      substitution.replace(statistic, value);
      model.afterwards.emplace_back(statistic, value);
    }
    for (std::size_t i = 0; const Expr& value : shuffled(graph, increasing))
      model.afterwards.emplace_back(graph.at(values[i++]), value);
  }
  if (count.empty()) return;
  model.rewrite(substitution);
  model.plan.push_back(message<"planOrdered">(count.count(), count.names()));
}

}  // namespace ideal::language
