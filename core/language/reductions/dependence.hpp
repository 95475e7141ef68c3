#pragma once

#include <vector>

#include "language/expression/expr.hpp"

namespace ideal::language {

/// Discrete unknowns, by their nodes, in increasing order.
using UnknownSet = std::vector<NodeId>;

UnknownSet merged(const UnknownSet& one, const UnknownSet& other);

/// Which of some discrete unknowns each node depends on.
class Dependence {
 public:
  /// No table over more unknowns than this would be worth making.
  static constexpr std::size_t mostUnknowns = 12;

  Dependence(Graph& graph, Exprs roots, Exprs unknowns);

  /// A node that is newer than this may depend on anything.
  bool isFree(NodeId id) const { return id < places_.size() && places_[id] == none; }
  /// Null if there are too many.
  const UnknownSet* of(const Expr& node) const {
    return places_[node.id()] == tooMany ? nullptr : &scopes_[places_[node.id()]];
  }

 private:
  static constexpr std::uint32_t none = 0;
  static constexpr std::uint32_t tooMany = 1;

  std::uint32_t joined(std::uint32_t one, std::uint32_t other);

  std::vector<std::uint32_t> places_;
  std::vector<UnknownSet> scopes_{2};
};

}  // namespace ideal::language
