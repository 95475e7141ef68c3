#include "language/graph/term_values.hpp"

namespace ideal::language {

TermValues::TermValues(Scope& scope)
    : scope_(scope), values_(scope.tree.terms.size()), stamps_(values_.size()), remembered_(values_.size()) {}

void TermValues::enter(std::optional<std::uint32_t> loop, std::uint32_t pass) {
  loop_ = loop;
  std::size_t depth = loop ? scope_.block.loops[*loop].depth + 1 : 0;
  scope_.budget.addSteps(real(depth + 1));
  passes_.resize(depth);
  counters_.resize(depth);
  for (; loop; loop = scope_.block.loops[*loop].outer) {
    const LoopPass& entered = scope_.loops[*loop].passes[pass];
    passes_[--depth] = std::exchange(pass, entered.outer);
    counters_[depth] = entered.counter;
  }
  if (held_ <= mostNodes) return;
  // Any of them can be computed again.
  std::ranges::generate(values_, [] { return ExprArray(); });
  std::ranges::fill(stamps_, 0);
  kept_.clear();
  held_ = 0;
}

void TermValues::set(TermId id, const Expr& value) {
  ExprArray& held = values_[id];
  if (held.elements.size() != 1 || !held.dimensions.empty()) {
    set(id, {.dimensions = {}, .elements = {value}});
    return;
  }
  held.elements[0] = value;
  stamps_[id] = stampFor(id);
}

void TermValues::set(TermId id, ExprArray value) {
  held_ += real(value.elements.size()) - real(values_[id].elements.size());
  scope_.budget.requireRoom(held_ / 3);
  scope_.budget.addSteps(real(value.elements.size()));
  values_[id] = std::move(value);
  stamps_[id] = stampFor(id);
}

const std::vector<int>& TermValues::keyOf(TermId id) {
  key_.assign(1, static_cast<int>(id));
  for (std::size_t depth = 0; depth < counters_.size(); ++depth) {
    if ((scope_.term(id).counters & counterBit(depth)) != 0) key_.push_back(counters_[depth]);
  }
  scope_.budget.addSteps(real(counters_.size() + 8));
  return key_;
}

void TermValues::remember(TermId id) {
  const auto mentioned = static_cast<std::size_t>(std::popcount(scope_.term(id).counters));
  if (mentioned == 0 || mentioned == counters_.size()) return;
  remembered_[id] = true;
  kept_.emplace(keyOf(id), values_[id]);
  held_ += real(values_[id].elements.size() + key_.size() + 4);
}

bool TermValues::recallKept(TermId id) {
  const auto found = kept_.find(keyOf(id));
  if (found == kept_.end()) return false;
  set(id, found->second);
  return true;
}

void TermValues::refuseTerm(TermId id, const Message& reason) const {
  const Term& term = scope_.term(id);
  std::vector<std::string> counters;
  for (auto loop = loop_; loop; loop = scope_.block.loops[*loop].outer) {
    const Loop& around = scope_.block.loops[*loop];
    if ((term.counters & counterBit(around.depth)) != 0)
      counters.insert(counters.begin(), around.counter + " = " + std::to_string(counters_[around.depth]));
  }
  throw Refusal(counters.empty() ? reason : message<"onPass">(reason, withCommas(counters)), term.span);
}

}  // namespace ideal::language
