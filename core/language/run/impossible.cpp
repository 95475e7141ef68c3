#include "language/run/impossible.hpp"

#include <algorithm>

namespace ideal::language {
namespace {

/// Such as "dbin(0.5, 10)".
std::string written(const Law& law) {
  constexpr std::size_t mostShown = 8;
  auto numbers = mapped(law.parameters | std::views::take(mostShown),
                        [](const Expr& one) { return toString(rounded(one.number(), 4)); });
  if (law.parameters.size() > mostShown) numbers.emplace_back("…");
  return std::string(nameOf(law)) + "(" + withCommas(numbers) + ")";
}

Message causeOf(const Factor& factor) {
  const auto given = mapped(factor.law.parameters, [](const Expr& one) { return rounded(one.number(), 6); });
  if (factor.law.distribution == &intervalConstraint)
    return message<"outsideObservedInterval">(given[0], given[1], given[2]);
  if (factor.law.distribution == &equalityConstraint) return message<"sumUnmet">(given[0], factor.value.number());
  if (std::ranges::any_of(given, [](double one) { return std::isnan(one); }))
    return message<"parameterUndefined">(written(factor.law));
  try {
    const Law shown{.distribution = factor.law.distribution,
                    .parameters = {given.begin(), given.end()},
                    .truncation = factor.law.truncation};
    if (shown.distribution != &givenLogDensity) requireConsistent(shown, factor.value.number());
  } catch (const Refusal& refusal) {
    return refusal.reason;
  }
  return message<"noChanceUnder">(factor.value.number(), written(factor.law));
}

Factor factorAt(const RandomNode& node, Substitution& values) {
  Factor factor{.law = node.law, .value = node.value, .role = Role::observed, .origin = 0};
  factor.rewrite(values);
  return factor;
}

std::string nameOfNode(const ExpandedModel& model, const RandomNode& node) {
  const RandomRelation& relation = model.relations[node.relation];
  return node.element ? nameOf(model.variables[relation.variable], *node.element) : nameOf(model, relation);
}

}  // namespace

void refuseToDraw(const ExpandedModel& model, const RandomNode& node, Substitution& values) {
  throw Refusal(message<"cannotDraw">(nameOfNode(model, node), written(factorAt(node, values).law)),
                model.relations[node.relation].span);
}

// The reductions merge terms, so it searches the model without them.
void refuseAsImpossible(const ExpandedModel& model, const GivenStarts& starts, bool priorOnly) {
  const Target target = targetOf(model, Reductions::forGibbs(), priorOnly);
  Graph& graph = target.model.graph;
  Substitution values(graph, {.forVariable = [](const Expr& /*variable*/) { return std::optional<Expr>(notANumber); }});
  for (const auto& [node, replacement] : target.model.afterwards) values.replace(node, replacement);
  StartFinder finder(target.model, starts);
  for (const Part& part : target.parts) {
    PartProgram program(graph, part);
    const Vector state = finder.find(program, {.seed = 1, .stream = 0, .chain = 0});
    for (Index place = 0; const SampledUnknown& unknown : part.unknowns)
      values.replace(unknown.coordinate, state[place++]);
  }
  for (const Factor& factor : target.model.factors) {
    const RandomNode& node = model.nodes[factor.origin];
    const SourceSpan& span = model.relations[node.relation].span;
    if (const Factor own = factorAt(node, values); !std::isfinite(own.logProbability().number()))
      throw Refusal(message<"nodeImpossible">(nameOfNode(model, node), causeOf(own)), span);
    // An observed sum holds by construction, and it is the term that it fixes which may be impossible.
    if (node.law.distribution == &equalityConstraint && !std::isfinite(values(factor.logProbability()).number()))
      throw Refusal(message<"sumOutOfReach">(nameOfNode(model, node), node.value.number()), span);
  }
  refuse<"noStartFound">();
}

}  // namespace ideal::language
