#pragma once

#include <vector>

#include "language/expression/expr.hpp"

namespace ideal::language {

/// Where each node is used, among some roots and the nodes below them.
class Users {
 public:
  Users(Graph& graph, Exprs roots) : uses_(graph.size()), nodes_(graph.below(roots)) {
    for (const Expr& root : roots) {
      if (!root.isConstant()) ++uses_[root.id()].asRoot;
    }
    for (const NodeId user : nodes_) {
      for (const NodeId argument : graph.arguments(user)) {
        ++uses_[argument].asArgument;
        uses_[argument].last = user;
      }
    }
  }

  /// With arguments before their users.
  const std::vector<NodeId>& nodes() const { return nodes_; }
  std::uint32_t asRoot(const Expr& node) const { return uses_[node.id()].asRoot; }
  std::uint32_t asArgument(const Expr& node) const { return uses_[node.id()].asArgument; }
  /// The one node that uses it, if it has no other use.
  std::optional<Expr> onlyUser(const Expr& node) const {
    if (asRoot(node) > 0 || asArgument(node) != 1) return std::nullopt;
    return node.graph().at(uses_[node.id()].last);
  }

 private:
  struct Uses {
    std::uint32_t asRoot = 0;
    std::uint32_t asArgument = 0;
    NodeId last = 0;
  };

  std::vector<Uses> uses_;
  std::vector<NodeId> nodes_;
};

}  // namespace ideal::language
