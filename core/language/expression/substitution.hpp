#pragma once

#include <functional>
#include <optional>

#include "language/expression/expr.hpp"

namespace ideal::language {

/// Rewrites expressions with some nodes replaced, folding and simplifying as it goes. A replacement is rewritten too,
/// so it must not lead back to the node that it replaces.
class Substitution {
 public:
  struct Rules {
    /// Is asked once about each variable that has no replacement.
    std::function<std::optional<Expr>(const Expr&)> forVariable{};
    /// Nodes that are known not to change, so that nothing below them is visited.
    std::function<bool(NodeId)> untouched{};
  };

  explicit Substitution(Graph& graph, Rules rules) : graph_(&graph), rules_(std::move(rules)) {}
  explicit Substitution(Graph& graph) : Substitution(graph, {}) {}

  /// Must come before any rewriting that reaches the node.
  void replace(const Expr& node, const Expr& replacement);
  Expr operator()(const Expr& expression);
  /// Forgets every replacement, in constant time.
  void clear() { ++round_; }

 private:
  struct Entry {
    Expr value;
    std::uint32_t round = 0;
    /// Otherwise the value is a replacement that is still to be rewritten.
    bool rewritten = false;
  };

  Entry& entryOf(NodeId id);
  /// What it becomes. If that isn't known yet, puts it on the stack.
  std::optional<Expr> ask(const Expr& expression);
  /// Nothing if it must wait for what it has put on the stack.
  std::optional<Expr> attempt(const Expr& node);

  Graph* graph_;
  Rules rules_;
  std::vector<Entry> entries_;
  std::uint32_t round_ = 1;
  std::vector<NodeId> waiting_;
  std::vector<Expr> arguments_;
};

}  // namespace ideal::language
