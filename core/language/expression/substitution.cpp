#include "language/expression/substitution.hpp"

#include "language/expression/conditions.hpp"

namespace ideal::language {

Substitution::Entry& Substitution::entryOf(NodeId id) {
  if (id >= entries_.size()) entries_.resize(graph_->size());
  return entries_[id];
}

void Substitution::replace(const Expr& node, const Expr& replacement) {
  entryOf(node.id()) = {.value = replacement, .round = round_, .rewritten = replacement.isConstant()};
}

std::optional<Expr> Substitution::ask(const Expr& expression) {
  if (expression.isConstant() || (rules_.untouched && rules_.untouched(expression.id()))) return expression;
  const Entry& entry = entryOf(expression.id());
  if (entry.round == round_ && entry.rewritten) return entry.value;
  waiting_.push_back(expression.id());
  return std::nullopt;
}

std::optional<Expr> Substitution::attempt(const Expr& node) {
  if (const Entry entry = entryOf(node.id()); entry.round == round_)
    return entry.rewritten ? entry.value : ask(entry.value);
  if (node.isVariable()) {
    const auto replacement = rules_.forVariable ? rules_.forVariable(node) : std::nullopt;
    if (!replacement) return node;
    replace(node, *replacement);
    return ask(*replacement);
  }
  // Once an index is known, the other options need not be looked at.
  if (node.is(selecting)) {
    const auto index = ask(node.argument(0));
    if (!index) return std::nullopt;
    if (index->isConstant()) return ask(selected(node, index->number()));
  }
  arguments_.clear();
  bool changed = false;
  for (std::size_t i = 0; i < node.arity(); ++i) {
    const Expr argument = node.argument(i);
    const auto rewritten = ask(argument);
    if (!rewritten) continue;
    arguments_.push_back(*rewritten);
    changed = changed || (!argument.isConstant() && !rewritten->isSame(argument));
  }
  if (arguments_.size() < node.arity()) return std::nullopt;
  return changed ? call(*node.primitive(), arguments_) : node;
}

Expr Substitution::operator()(const Expr& expression) {
  if (const auto known = ask(expression)) return *known;
  while (!waiting_.empty()) {
    const NodeId id = waiting_.back();
    if (const auto rewritten = attempt(graph_->at(id))) {
      entryOf(id) = {.value = *rewritten, .round = round_, .rewritten = true};
      waiting_.pop_back();
    }
  }
  return entryOf(expression.id()).value;
}

}  // namespace ideal::language
