#include "language/graph/term_values.hpp"

#include <bit>

namespace ideal::language {

TermValues::TermValues(BlockScope& scope)
    : scope_(scope), values_(scope.tree.terms.size()), remembered_(values_.size()) {
  stamps_.reserve(values_.size());
  for (const Term& term : scope.tree.terms) {
    const auto depth = static_cast<std::uint32_t>(std::bit_width(term.counters));
    // The deepest counters share a bit, which may stand for any of them.
    stamps_.push_back({.loop = depth < 64 ? depth : static_cast<std::uint32_t>(visits_.size() - 1)});
  }
}

void TermValues::enter(std::optional<std::uint32_t> loop, std::uint32_t pass) {
  loop_ = loop;
  depth_ = loop ? scope_.block.loops[*loop].depth + 1 : 0;
  scope_.budget.addSteps(real(depth_ + 1));
  visits_.back() = pass + 1;
  for (std::size_t depth = depth_; loop; loop = scope_.block.loops[*loop].outer) {
    const LoopPass& entered = scope_.loops[*loop].passes[pass];
    visits_[depth--] = std::exchange(pass, entered.outer) + 1;
    counters_[depth] = entered.counter;
  }
  if (held_ > mostNodes) forgetAll();
}

void TermValues::forgetAll() {
  for (ExprArray& value : values_) value = {};
  for (Stamp& stamp : stamps_) stamp.visit = 0;
  kept_.clear();
  held_ = 0;
}

void TermValues::set(TermId id, ExprArray value) {
  held_ += real(value.elements.size()) - real(values_[id].elements.size());
  scope_.budget.requireRoom(held_ / 3);
  scope_.budget.addSteps(real(value.elements.size()));
  if (value.elements.size() == 1) value.dimensions.clear();
  values_[id] = std::move(value);
  stamp(id);
}

void TermValues::copy(TermId id, const ExprArray& value) {
  ExprArray room = std::exchange(values_[id], {});
  held_ -= real(room.elements.size());
  if (room.elements.size() != value.elements.size()) room = {};
  room = value;
  set(id, std::move(room));
}

const std::vector<int>& TermValues::keyOf(TermId id) {
  key_.assign(1, static_cast<int>(id));
  for (std::size_t depth = 0; depth < depth_; ++depth) {
    if ((scope_.term(id).counters & counterBit(depth)) != 0) key_.push_back(counters_[depth]);
  }
  scope_.budget.addSteps(real(depth_ + 8));
  return key_;
}

void TermValues::remember(TermId id) {
  const auto mentioned = static_cast<std::size_t>(std::popcount(scope_.term(id).counters));
  if (mentioned == 0 || mentioned == depth_) return;
  remembered_[id] = true;
  kept_.emplace(keyOf(id), values_[id]);
  held_ += real(values_[id].elements.size() + key_.size() + 4);
}

bool TermValues::recallKept(TermId id) {
  const auto found = kept_.find(keyOf(id));
  if (found == kept_.end()) return false;
  copy(id, found->second);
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
