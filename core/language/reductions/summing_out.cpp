#include "language/reductions/summing_out.hpp"

#include <algorithm>
#include <map>

#include "language/reductions/node_sets.hpp"

namespace ideal::language {
namespace {

/// The pieces are cut down to these unknowns, and one with none of them goes to `rest`.
std::vector<Cluster> clustersAmong(const UnknownSet& unknowns, std::vector<ScopedTerm> pieces, LinearForm& rest) {
  const auto placeOf = [&](NodeId id) {
    return static_cast<NodeId>(std::ranges::lower_bound(unknowns, id) - unknowns.begin());
  };
  NodeSets sets(static_cast<NodeId>(unknowns.size()));
  for (ScopedTerm& piece : pieces) {
    std::erase_if(piece.scope, [&](NodeId id) { return !std::ranges::binary_search(unknowns, id); });
    for (const NodeId id : piece.scope) sets.join(placeOf(id), placeOf(piece.scope[0]));
  }
  std::map<NodeId, Cluster> clusters;
  for (const NodeId id : unknowns) clusters[sets.setOf(placeOf(id))].unknowns.push_back(id);
  for (ScopedTerm& piece : pieces) {
    if (piece.scope.empty())
      rest.add(piece.node, piece.weight);
    else
      clusters[sets.setOf(placeOf(piece.scope[0]))].pieces.push_back(std::move(piece));
  }
  return std::ranges::to<std::vector>(clusters | std::views::values | std::views::as_rvalue);
}

}  // namespace

std::vector<Expr> enumerableUnknowns(const ReducedModel& model) {
  std::vector<Expr> found;
  for (const Factor& factor : model.factors) {
    if (factor.role == Role::unknown && !factor.value.isSmooth() && valuesIn(factor.value) < infinity)
      found.push_back(factor.value);
  }
  return found;
}

std::vector<Cluster> clustersOf(Graph& graph, Exprs unknowns, std::vector<ScopedTerm> pieces,
                                const Dependence& dependence, LinearForm& rest) {
  std::vector<Expr> tangled;
  for (ScopedTerm& piece : pieces) {
    if (const UnknownSet* scope = dependence.of(piece.node))
      piece.scope = *scope;
    else
      tangled.push_back(piece.node);
  }
  std::vector<bool> tied(graph.size());
  for (const NodeId id : graph.below(tangled)) tied[id] = true;
  UnknownSet loose = mapped(unknowns, &Expr::id);
  std::erase_if(loose, [&](NodeId id) { return tied[id]; });
  std::ranges::sort(loose);
  return clustersAmong(loose, std::move(pieces), rest);
}

LinearForm summedOut(LinearForm logDensity, ReducedModel& model) {
  const std::vector<Expr> unknowns = enumerableUnknowns(model);
  if (unknowns.empty()) return logDensity;
  Graph& graph = model.graph;
  std::vector<ScopedTerm> pieces =
      mapped(logDensity.terms(), [&](const auto& term) { return ScopedTerm{term.weight, logDensity.node(term)}; });
  const Dependence dependence(graph, mapped(pieces, &ScopedTerm::node), unknowns);
  LinearForm left;
  left.add(logDensity.offset());

  const std::vector<int> places = model.factorsByUnknown();
  Eliminator eliminator(graph, dependence);
  NodeCount count(model.expanded);
  std::vector<Cluster> clusters = clustersOf(graph, unknowns, std::move(pieces), dependence, left);
  for (std::size_t next = 0; next < clusters.size(); ++next) {
    Cluster cluster = std::move(clusters[next]);
    if (const auto found = eliminator.sumOut(cluster.unknowns, cluster.pieces)) {
      left.add(found->logDensity, 1, LinearForm::anyWidth);
      for (const Conditional& conditional : found->conditionals) {
        model.afterwards.emplace_back(conditional.unknown, conditional.draw());
        if (const Factor& factor = model.factors[places[conditional.unknown.id()]]; !factor.madeUp)
          count.add(factor.origin);
      }
      continue;
    }
    // An unknown with many values may be all that stands in the others' way.
    constexpr double many = 32;
    if (std::erase_if(cluster.unknowns, [&](NodeId id) { return valuesIn(graph.at(id)) > many; }) == 0)
      cluster.unknowns.clear();
    std::ranges::move(clustersAmong(cluster.unknowns, std::move(cluster.pieces), left), std::back_inserter(clusters));
  }
  if (!count.empty()) model.plan.push_back(message<"planSummedOut">(count.count(), count.names()));
  return left;
}

}  // namespace ideal::language
