#pragma once

#include <algorithm>
#include <ranges>
#include <vector>

#include "language/expression/expr.hpp"

namespace ideal::language {

/// Nodes in sets that can be joined. A set is named by its first node, whatever the order of the joining.
class NodeSets {
 public:
  explicit NodeSets(NodeId size) : parents_(std::from_range, std::views::iota(NodeId{0}, size)) {}

  NodeId setOf(NodeId id) {
    for (; parents_[id] != id; id = parents_[id]) parents_[id] = parents_[parents_[id]];
    return id;
  }

  void join(NodeId one, NodeId other) {
    const auto [first, second] = std::minmax({setOf(one), setOf(other)});
    parents_[second] = first;
  }

 private:
  std::vector<NodeId> parents_;
};

}  // namespace ideal::language
