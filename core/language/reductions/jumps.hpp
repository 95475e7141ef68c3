#pragma once

#include <ranges>
#include <vector>

#include "language/expression/expr.hpp"

namespace ideal::language {

/// For each node of the graph, whether some root jumps as it changes smoothly. A gradient doesn't see such jumps.
inline std::vector<bool> leadsToJump(Graph& graph, Exprs roots) {
  std::vector<bool> marked(graph.size());
  const std::vector<NodeId> nodes = graph.below(roots);
  for (const NodeId id : std::views::reverse(nodes)) {
    const Primitive* primitive = graph[id].primitive;
    if (primitive == nullptr || (!marked[id] && primitive->response != Response::stepped)) continue;
    for (const NodeId argument : graph.arguments(id)) marked[argument] = marked[argument] || graph[argument].smooth;
  }
  return marked;
}

}  // namespace ideal::language
