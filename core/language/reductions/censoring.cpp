#include <algorithm>

#include "language/expression/arithmetic.hpp"
#include "language/reductions/rewrites.hpp"
#include "language/reductions/users.hpp"

namespace ideal::language {
namespace {

/// The constraint leaves out its lower end, which matters only for a count.
std::optional<Bounds> intervalOf(const Factor& constraint, const Law& censored) {
  const Expr& lower = constraint.law.parameters[1];
  const Expr& upper = constraint.law.parameters[2];
  if (!isDiscrete(censored)) return Bounds{lower, upper};
  const auto floored = [](const Expr& end) -> std::optional<Expr> {
    if (end.isConstant()) return std::floor(end.number());
    return end.isWhole() ? std::optional(end) : std::nullopt;
  };
  const auto below = floored(lower);
  const auto last = floored(upper);
  return below && last ? std::optional(Bounds{*below + 1, *last}) : std::nullopt;
}

}  // namespace

void applyCensoring(ReducedModel& model) {
  const auto censors = [](const Factor& factor) {
    return factor.law.distribution == &intervalConstraint && factor.law.parameters[0].isVariable();
  };
  if (std::ranges::none_of(model.factors, censors)) return;

  const Users users(model.graph, model.roots());
  const std::vector<int> places = model.factorsByUnknown();
  std::vector<bool> gone(model.factors.size());
  NodeCount integrated(model.expanded);
  NodeCount confined(model.expanded);
  for (std::size_t place = 0; place < gone.size(); ++place) {
    Factor& constraint = model.factors[place];
    if (!censors(constraint)) continue;
    const Expr unknown = constraint.law.parameters[0];
    const int own = places[unknown.id()];
    Factor& prior = model.factors[own];
    const auto interval = intervalOf(constraint, prior.law);
    if (!interval) continue;
    const auto comesLater = [&](NodeId id) { return id < places.size() && places[id] >= own; };

    if (users.asRoot(unknown) == 1 && users.asArgument(unknown) == 0) {
      Law within = prior.law;
      within.truncation = intersection(within.truncation, *interval);
      model.afterwards.emplace_back(unknown, drawNode(model.graph, within));
      constraint = factorOf(logMass(prior.law, *interval), Role::observed, constraint.origin);
      integrated.add(prior.origin);
      gone[own] = true;
    } else if (unknown.isSmooth() &&
               std::ranges::none_of(model.graph.below({{interval->lower, interval->upper}}), comesLater)) {
      prior.confinement = intersection(prior.confinement, *interval);
      model.confining.push_back(model.expanded.nodes[constraint.origin].relation);
      confined.add(prior.origin);
      gone[place] = true;
    }
  }
  model.drop(gone);
  if (!integrated.empty())
    model.plan.push_back(message<"planIntegratedCensored">(integrated.count(), integrated.names()));
  if (!confined.empty()) model.plan.push_back(message<"planConfined">(confined.count(), confined.names()));
}

}  // namespace ideal::language
