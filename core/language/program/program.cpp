#include "language/program/program.hpp"

#include <algorithm>
#include <utility>

#include "language/expression/conditions.hpp"
#include "language/expression/linear_form.hpp"

namespace ideal::language {
namespace {

/// Like nodes at one depth, in order of depth.
std::vector<std::vector<NodeId>> scheduled(const Graph& graph, const std::vector<NodeId>& nodes) {
  std::vector<std::uint32_t> depths(nodes.size());
  std::vector<std::vector<std::vector<NodeId>>> levels;
  for (const NodeId id : nodes) {
    if (graph[id].primitive == nullptr) continue;
    std::uint32_t deepest = 0;
    for (const NodeId argument : graph.arguments(id)) deepest = std::max(deepest, depths[graph.placeOf(argument)]);
    depths[graph.placeOf(id)] = deepest + 1;
    if (deepest == levels.size()) levels.emplace_back();
    auto& level = levels[deepest];
    const auto alike = std::ranges::find_if(level, [&](const std::vector<NodeId>& group) {
      return graph[group[0]].primitive == graph[id].primitive && graph[group[0]].smooth == graph[id].smooth;
    });
    (alike == level.end() ? level.emplace_back() : *alike).push_back(id);
  }
  std::vector<std::vector<NodeId>> groups;
  for (auto& level : levels) std::ranges::move(level, std::back_inserter(groups));
  return groups;
}

/// As many as stay within the processor's nearest caches.
Index copiesOf(std::size_t nodes) { return static_cast<Index>(std::clamp<std::size_t>(4096 / (nodes + 1), 1, 32)); }

}  // namespace

double costOf(const Primitive& primitive, std::size_t arity) {
  const double arguments = real(arity);
  if (&primitive == &selecting) return 2;
  if (&primitive == &weightedSum) return arguments / 2 + 1;
  return primitive.arity == 0 ? primitive.cost * arguments : primitive.cost;
}

Program::Program(Graph& graph, const Outline& outline) {
  LinearForm form;
  form.add(outline.sum, 1, LinearForm::anyWidth);
  offset_ = std::isfinite(form.offset()) ? form.offset() : -infinity;

  std::vector<Expr> roots(outline.inputs.begin(), outline.inputs.end());
  roots.append_range(outline.outputs);
  for (const auto& term : form.terms()) roots.push_back(form.node(term));
  const std::vector<NodeId> nodes = graph.below(roots);
  if (outline.batched) copies_ = copiesOf(nodes.size());

  std::vector<Slot> slots(nodes.size());
  const auto slotOf = [&](NodeId id) -> Slot& { return slots[graph.placeOf(id)]; };
  const auto constant = [&](double number) {
    values_.push_back(number);
    return constants_++;
  };
  // A node that is given no other slot, as a variable that is no input isn't, reads this one.
  constant(0);
  for (const NodeId id : nodes) {
    if (graph[id].constant) slotOf(id) = constant(graph[id].range[0]);
  }
  for (const Expr& output : outline.outputs) outputs_.push_back(output.isConstant() ? constant(output.number()) : 0);

  Slot next = constants_;
  const auto place = [&](NodeId id) { slotOf(id) = std::exchange(next, next + static_cast<Slot>(copies_)); };
  for (const Expr& input : outline.inputs) place(input.id());
  for (const std::vector<NodeId>& group : scheduled(graph, nodes)) {
    const Primitive& primitive = *graph[group[0]].primitive;
    std::vector<Slot> calls;
    calls.reserve(group.size() * (graph[group[0]].arity + 2) * static_cast<std::size_t>(copies_));
    for (const NodeId id : group) {
      place(id);
      whole_.cost += real(copies_) * costOf(primitive, graph[id].arity);
      addCalls(graph, id, slots, calls);
    }
    whole_.operations.push_back({.primitive = &primitive, .smooth = graph[group[0]].smooth, .calls = std::move(calls)});
  }
  values_.resize(next);

  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    if (!outline.outputs[i].isConstant()) outputs_[i] = slotOf(outline.outputs[i].id());
  }
  for (const auto& term : form.terms()) whole_.terms.push_back({.weight = term.weight, .slot = slotOf(term.node)});
  whole_.cost += real(copies_) * real(whole_.terms.size() + outline.inputs.size()) + 3 * real(whole_.operations.size());
}

void Program::addCalls(const Graph& graph, NodeId id, std::span<const Slot> slots, std::vector<Slot>& calls) const {
  for (Index copy = 0; copy < copies_; ++copy) {
    calls.push_back(inCopy(slots[graph.placeOf(id)], copy));
    if (graph[id].primitive->arity == 0) calls.push_back(graph[id].arity);
    for (const NodeId argument : graph.arguments(id)) calls.push_back(inCopy(slots[graph.placeOf(argument)], copy));
  }
}

void Program::run(const Routine& routine, Rng* rng) {
  const Frame current = frame(rng);
  for (const Operation& operation : routine.operations) operation.primitive->forward(operation.calls, current);
}

double Program::sum(const Routine& routine, Index copy) const {
  const double* const values = values_.data() + copy;
  // Two running totals, so that one addition need not wait for the last.
  double total = 0;
  double other = 0;
  for (const auto& [weight, slot] : routine.terms) total = std::exchange(other, total + weight * values[slot]);
  total += other;
  return std::isfinite(total) ? total : -infinity;
}

void Program::differentiate() {
  adjoints_.resize(values_.size());
  std::fill(adjoints_.begin() + constants_, adjoints_.end(), 0);
  for (const auto& [weight, slot] : whole_.terms) adjoints_[slot] = weight;
  const Frame current = frame(nullptr);
  for (const Operation& operation : std::views::reverse(whole_.operations)) {
    if (operation.smooth) operation.primitive->backward(operation.calls, current);
  }
}

Matrix Program::outputsAt(const Eigen::Ref<const Matrix>& rows, Rng* rng) {
  Matrix found(rows.rows(), std::ssize(outputs_));
  runOnRows(rows, rng, [&](Index row, Index copy) {
    for (Index column = 0; column < found.cols(); ++column) found(row, column) = output(column, copy);
  });
  return found;
}

}  // namespace ideal::language
