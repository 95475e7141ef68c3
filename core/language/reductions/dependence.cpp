#include "language/reductions/dependence.hpp"

#include <algorithm>

namespace ideal::language {

UnknownSet merged(const UnknownSet& one, const UnknownSet& other) {
  UnknownSet both;
  std::ranges::set_union(one, other, std::back_inserter(both));
  return both;
}

Dependence::Dependence(Graph& graph, Exprs roots, Exprs unknowns) : places_(graph.size(), none) {
  for (const Expr& unknown : unknowns) {
    places_[unknown.id()] = static_cast<std::uint32_t>(scopes_.size());
    scopes_.push_back({unknown.id()});
  }
  if (unknowns.empty()) return;
  for (const NodeId id : graph.below(roots)) {
    for (const NodeId argument : graph.arguments(id)) places_[id] = joined(places_[id], places_[argument]);
  }
}

std::uint32_t Dependence::joined(std::uint32_t one, std::uint32_t other) {
  if (one == none || other == none || one == other) return std::max(one, other);
  if (one == tooMany || other == tooMany) return tooMany;
  UnknownSet both = merged(scopes_[one], scopes_[other]);
  if (both.size() > mostUnknowns) return tooMany;
  for (const std::uint32_t either : {one, other}) {
    if (both.size() == scopes_[either].size()) return either;
  }
  scopes_.push_back(std::move(both));
  return static_cast<std::uint32_t>(scopes_.size() - 1);
}

}  // namespace ideal::language
