#include "language/reductions/reduced_model.hpp"

#include <algorithm>

#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"

namespace ideal::language {

Bounds intersection(const Bounds& one, const Bounds& other) {
  return {.lower = max(one.lower, other.lower), .upper = min(one.upper, other.upper)};
}

Factor factorOf(const Expr& logDensity, Role role, std::uint32_t origin) {
  return {.law = {.distribution = &givenLogDensity, .parameters = {logDensity}},
          .value = 0,
          .role = role,
          .origin = origin};
}

std::vector<Expr> Factor::givens() const {
  std::vector<Expr> all;
  all.reserve(law.parameters.size() + 4);
  all.append_range(law.parameters);
  all.append_range(std::array{law.truncation.lower, law.truncation.upper, confinement.lower, confinement.upper});
  return all;
}

Bounds Factor::bounds() const { return intersection(supportOf(law), confinement); }

Expr Factor::logProbability() const { return logDensity(law, value) + logAllowed(law, value); }

void Factor::rewrite(Substitution& substitution) {
  for (Expr& parameter : law.parameters) parameter = substitution(parameter);
  for (Expr* one : {&value, &law.truncation.lower, &law.truncation.upper, &confinement.lower, &confinement.upper})
    *one = substitution(*one);
}

ReducedModel::ReducedModel(const ExpandedModel& model) : expanded(model), graph(*model.graph) {
  factors.reserve(model.nodes.size());
  for (std::uint32_t origin = 0; const RandomNode& node : model.nodes) {
    const Role role = node.value.isConstant() ? Role::observed : Role::unknown;
    factors.push_back({.law = node.law, .value = node.value, .role = role, .origin = origin++});
  }
}

std::vector<Expr> ReducedModel::roots() const {
  std::vector<Expr> all;
  const auto add = [&](const Expr& one) {
    if (!one.isConstant()) all.push_back(one);
  };
  for (const auto& [law, value, role, origin, confinement, madeUp] : factors) {
    std::ranges::for_each(law.parameters, add);
    for (const Expr& end : {law.truncation.lower, law.truncation.upper, confinement.lower, confinement.upper}) add(end);
    if (role != Role::unknown) add(value);
  }
  return all;
}

std::vector<int> ReducedModel::factorsByUnknown() const {
  std::vector<int> places(graph.size(), -1);
  for (int place = 0; const Factor& factor : factors) {
    if (factor.role == Role::unknown) places[factor.value.id()] = place;
    ++place;
  }
  return places;
}

void ReducedModel::rewrite(Substitution& substitution) {
  for (Factor& factor : factors) factor.rewrite(substitution);
}

void ReducedModel::drop(const std::vector<bool>& marked) {
  std::erase_if(factors, [&](const Factor& factor) { return marked[&factor - factors.data()]; });
}

void NodeCount::add(std::uint32_t node) {
  ++count_;
  const std::uint32_t variable = model_->relations[model_->nodes[node].relation].variable;
  if (!std::ranges::contains(variables_, variable)) variables_.push_back(variable);
}

std::string NodeCount::names() const {
  constexpr std::size_t mostNamed = 12;
  std::vector<std::string> names;
  for (const std::uint32_t variable : variables_ | std::views::take(mostNamed))
    names.push_back(model_->variables[variable].name);
  if (variables_.size() > mostNamed) names.emplace_back("…");
  return withCommas(names);
}

Substitution recovering(const ReducedModel& model, Exprs kept) {
  std::vector<const Law*> laws(model.graph.size());
  for (const RandomNode& node : model.expanded.nodes) {
    if (!node.value.isConstant()) laws[node.value.id()] = &node.law;
  }
  for (const Expr& variable : kept) laws[variable.id()] = nullptr;
  const auto drawn = [laws = std::move(laws)](const Expr& variable) -> std::optional<Expr> {
    if (variable.id() >= laws.size() || laws[variable.id()] == nullptr) return std::nullopt;
    return drawNode(variable.graph(), *laws[variable.id()]);
  };
  Substitution substitution(model.graph, {.forVariable = drawn});
  for (const auto& [node, replacement] : model.afterwards) substitution.replace(node, replacement);
  return substitution;
}

}  // namespace ideal::language
