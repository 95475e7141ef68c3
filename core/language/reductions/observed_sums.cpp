#include <algorithm>

#include "language/expression/arithmetic.hpp"
#include "language/expression/linear_form.hpp"
#include "language/reductions/rewrites.hpp"

namespace ideal::language {
namespace {

struct Solution {
  Expr unknown;
  Expr value;
};

/// Solves `difference = 0` for its last unknown. A count can't take up a continuous remainder, or a share of one.
std::optional<Solution> solved(const Expr& difference) {
  LinearForm form = LinearForm::of(difference);
  for (const LinearForm::Term& term : std::views::reverse(form.terms())) {
    const Expr unknown = form.node(term);
    if (!unknown.isVariable() || unknown.isSmooth() != difference.isSmooth()) continue;
    if (!unknown.isSmooth() && std::abs(term.weight) != 1) continue;
    const Expr value = LinearForm(form).add(unknown, -term.weight).sum() * (-1 / term.weight);
    // A later continuous unknown may have bounds that depend on this one.
    Graph& graph = unknown.graph();
    const auto circular = [&](NodeId id) {
      return id == unknown.id() || (id > unknown.id() && graph.at(id).isVariable() && graph[id].smooth);
    };
    if (std::ranges::none_of(graph.below({&value, 1}), circular)) return Solution{unknown, value};
  }
  return std::nullopt;
}

}  // namespace

void solveSums(ReducedModel& model) {
  const auto isSum = [](const Factor& factor) { return factor.law.distribution == &equalityConstraint; };
  if (std::ranges::none_of(model.factors, isSum)) return;

  const std::vector<int> places = model.factorsByUnknown();
  std::vector<std::optional<Expr>> solutions(model.graph.size());
  Substitution substitution(model.graph, {.forVariable = [&](const Expr& unknown) { return solutions[unknown.id()]; }});
  std::vector<bool> met(model.factors.size());
  NodeCount count(model.expanded);
  for (std::size_t place = 0; place < met.size(); ++place) {
    const Factor& sum = model.factors[place];
    if (!isSum(sum)) continue;
    const auto solution = solved(substitution(sum.law.parameters[0] - sum.value));
    if (!solution) continue;
    solutions[solution->unknown.id()] = solution->value;
    substitution.clear();
    model.afterwards.emplace_back(solution->unknown, solution->value);
    // Its density at that value is the likelihood of the sum.
    Factor& fixed = model.factors[places[solution->unknown.id()]];
    count.add(fixed.origin);
    fixed.role = Role::observed;
    fixed.origin = sum.origin;
    met[place] = true;
  }
  if (count.empty()) return;
  model.drop(met);
  model.rewrite(substitution);
  model.plan.push_back(message<"planSolvedSums">(count.count(), count.names()));
}

}  // namespace ideal::language
