#include "language/reductions/target.hpp"

#include <algorithm>
#include <map>

#include "language/reductions/jumps.hpp"
#include "language/reductions/node_sets.hpp"
#include "language/reductions/rewrites.hpp"
#include "language/reductions/sufficient_statistics.hpp"
#include "language/reductions/summing_out.hpp"
#include "language/reductions/unbounding.hpp"

namespace ideal::language {
namespace {

/// For each node of the graph, the longest line of unknowns that leads to it, itself included.
std::vector<std::size_t> generationsIn(const ReducedModel& model) {
  Graph& graph = model.graph;
  std::vector<std::size_t> generations(graph.size());
  const auto known = [&](NodeId id) { return generations[id] > 0; };
  for (const Factor& factor : model.factors) {
    if (factor.role != Role::unknown) continue;
    std::size_t latest = 1;
    for (const NodeId id : graph.below(factor.givens(), known)) {
      if (!known(id)) generations[id] = 1;
      for (const NodeId argument : graph.arguments(id))
        generations[id] = std::max(generations[id], generations[argument]);
      latest = std::max(latest, generations[id]);
    }
    generations[factor.value.id()] = latest + 1;
  }
  return generations;
}

/// Gives each continuous unknown a coordinate, adds the Jacobians to the log density, and tells `inCoordinates`.
std::vector<SampledUnknown> withCoordinates(ReducedModel& model, bool nonCentring, Substitution& inCoordinates,
                                            LinearForm& logDensity) {
  Graph& graph = model.graph;
  const auto surroundings =
      nonCentring ? surroundingsIn(model) : std::vector<std::optional<Surroundings>>(model.factors.size());
  const auto generations = generationsIn(model);
  const auto& nodes = model.expanded.nodes;
  const auto& relations = model.expanded.relations;
  std::vector<SampledUnknown> unknowns;
  std::vector<Expr> logJacobians;
  NodeCount count(model.expanded);
  for (std::size_t place = 0; place < model.factors.size(); ++place) {
    const Factor& factor = model.factors[place];
    if (factor.role != Role::unknown) continue;
    SampledUnknown& unknown = unknowns.emplace_back(place, factor.value);
    if (!factor.value.isSmooth()) continue;
    Expr free = unknown.coordinate = graph.variable(VariableKind::continuous);
    if (const auto& around = surroundings[place]) {
      const OwnData data{graph.variable(VariableKind::setting, {0, infinity}), graph.variable(VariableKind::setting)};
      const auto [mean, sd] = expectationOf(*around, data);
      free = multiplyAdd(unknown.coordinate, sd, mean);
      logJacobians.push_back(log(sd));
      unknown.nonCentred = {
          .natural = *around,
          .surroundings = *around,
          .data = data,
          .unbounded = free,
          .kind = {relations[nodes[factor.origin].relation].variable, generations[factor.value.id()]}};
      count.add(factor.origin);
    }
    const auto [value, logJacobian] = bounded(free, factor.bounds());
    logJacobians.push_back(logJacobian);
    inCoordinates.replace(factor.value, value);
    model.afterwards.emplace_back(factor.value, value);
  }

  for (const Expr& term : logJacobians) logDensity.add(inCoordinates(term));
  for (SampledUnknown& unknown : unknowns) {
    if (!unknown.nonCentred) continue;
    auto& [mean, precision, offset, scale] = unknown.nonCentred->surroundings;
    for (Expr* one : {&mean, &precision, &offset, &scale, &unknown.nonCentred->unbounded}) *one = inCoordinates(*one);
  }
  if (!count.empty()) model.plan.push_back(message<"planNonCentred">(count.count(), count.names()));
  return unknowns;
}

/// With `split` false, there is one part.
std::vector<Part> partsOf(Graph& graph, std::vector<SampledUnknown> unknowns, LinearForm logDensity, bool split) {
  const std::vector<Expr> terms = mapped(logDensity.terms(), [&](const auto& term) { return logDensity.node(term); });
  const std::vector<bool> jumps = leadsToJump(graph, terms);
  NodeSets sets(graph.size());
  for (const NodeId id : graph.below(terms)) {
    for (const NodeId argument : graph.arguments(id)) {
      if (!graph[argument].constant) sets.join(id, argument);
    }
  }
  std::map<NodeId, std::size_t> places;
  std::vector<Part> parts;
  for (SampledUnknown& unknown : unknowns) {
    const NodeId id = unknown.coordinate.id();
    unknown.jumps = jumps[id];
    const auto [entry, isNew] = places.try_emplace(split ? sets.setOf(id) : 0, parts.size());
    if (isNew) parts.emplace_back();
    parts[entry->second].unknowns.push_back(unknown);
  }
  std::vector<LinearForm> forms(parts.size());
  for (const auto& term : logDensity.terms())
    forms[places.at(split ? sets.setOf(term.node) : 0)].add(logDensity.node(term), term.weight);
  for (std::size_t place = 0; place < parts.size(); ++place) parts[place].logDensity = forms[place].sum();
  return parts;
}

}  // namespace

std::vector<Expr> Part::inputs() const {
  std::vector<Expr> all = mapped(unknowns, &SampledUnknown::coordinate);
  for (const SampledUnknown& unknown : unknowns) {
    if (unknown.nonCentred)
      all.append_range(std::array{unknown.nonCentred->data.weight, unknown.nonCentred->data.pull});
  }
  return all;
}

std::vector<Part> Part::branches() const {
  constexpr std::size_t mostBranches = 6;
  LinearForm form = LinearForm::of(logDensity);
  std::vector<LinearForm::Term> sums;
  std::ranges::copy_if(form.terms(), std::back_inserter(sums),
                       [&](const auto& term) { return isLogSumExp(form.node(term)); });
  if (sums.size() != 1 || sums[0].weight != 1 || form.node(sums[0]).arity() > mostBranches) return {};
  const Expr sum = form.node(sums[0]);
  form.add(sum, -1);
  return mapped(std::views::iota(std::size_t{0}, sum.arity()), [&](std::size_t value) {
    return Part{.unknowns = unknowns, .logDensity = LinearForm(form).add(sum.argument(value)).sum()};
  });
}

Target targetOf(const ExpandedModel& expanded, const Reductions& reductions, bool priorOnly) {
  Target target{.model = ReducedModel(expanded)};
  ReducedModel& model = target.model;
  if (priorOnly) std::erase_if(model.factors, [](const Factor& factor) { return factor.role == Role::observed; });
  solveSums(model);
  if (reductions.unobserved) dropUnobserved(model);
  if (reductions.comparisons) integrateCompared(model);
  if (reductions.censoring) applyCensoring(model);
  if (reductions.sorting) orderSorted(model);

  LinearForm terms;
  Substitution inCoordinates(model.graph);
  std::vector<SampledUnknown> unknowns = withCoordinates(model, reductions.nonCentring, inCoordinates, terms);
  double observations = 0;
  for (Factor factor : model.factors) {
    // Rewriting comes first, so that the logarithm of an exponential, say, is never taken.
    factor.rewrite(inCoordinates);
    terms.add(logDensity(factor.law, factor.value));
    if (factor.role != Role::unknown || isDiscrete(factor.law)) terms.add(logAllowed(factor.law, factor.value));
    if (factor.role == Role::observed) ++observations;
  }
  terms = LinearForm::of(terms.sum());

  if (reductions.summingOut) {
    const std::size_t before = model.afterwards.size();
    terms = summedOut(std::move(terms), model);
    std::vector<bool> gone(model.graph.size());
    for (const auto& [unknown, draw] : model.afterwards | std::views::drop(before)) gone[unknown.id()] = true;
    std::erase_if(unknowns, [&](const SampledUnknown& unknown) { return gone[unknown.coordinate.id()]; });
  }
  if (reductions.sufficientStatistics) terms = LinearForm::of(withSufficientStatistics(std::move(terms)));
  if (const double left = real(terms.terms().size()); left > 0 && left < observations)
    model.plan.push_back(message<"planCollected">(observations, left));

  target.possible = std::isfinite(terms.offset());
  target.parts = partsOf(model.graph, std::move(unknowns), std::move(terms), reductions.parts);
  return target;
}

}  // namespace ideal::language
