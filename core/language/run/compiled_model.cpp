#include "language/run/compiled_model.hpp"

#include <algorithm>

#include "language/expression/arithmetic.hpp"
#include "language/graph/expansion.hpp"
#include "language/run/given_starts.hpp"
#include "language/run/impossible.hpp"

namespace ideal::language {
namespace {

ReportedColumns columnsOf(const ReducedModel& model, const SamplingRequest& request) {
  const std::vector<RandomNode>& nodes = model.expanded.nodes;
  std::vector<bool> kept(nodes.size());
  std::vector<bool> sorted(nodes.size());
  for (const Factor& factor : model.factors) {
    if (factor.role != Role::unknown || factor.madeUp) continue;
    (factor.value.isSame(nodes[factor.origin].value) ? kept : sorted)[factor.origin] = true;
  }
  // The data also bear on each unknown that a reduction has removed.
  std::vector<bool> removed(model.graph.size());
  for (const auto& [node, replacement] : model.afterwards) removed[node.id()] = true;
  std::vector<bool> informed = kept;
  for (std::size_t place = 0; place < nodes.size(); ++place) {
    if (!nodes[place].value.isConstant() && removed[nodes[place].value.id()]) informed[place] = true;
  }
  std::vector<Column> monitored = monitoredColumns(model.expanded, request);
  std::vector<Column> watched = watchedColumns(model.expanded, kept, monitored);
  return {.model = model.expanded,
          .informed = std::move(informed),
          .sorted = std::move(sorted),
          .monitored = std::move(monitored),
          .watched = std::move(watched)};
}

/// Each part has chains and tuning of its own, which would cost more than they save where there are very many.
std::vector<Part> bundled(std::vector<Part> parts) {
  constexpr std::size_t mostParts = 50;
  if (parts.size() <= mostParts) return parts;
  const std::size_t size = std::max<std::size_t>((parts.size() + mostParts - 1) / mostParts, 12);
  std::vector<Part> bundles;
  for (std::size_t first = 0; first < parts.size(); first += size) {
    const auto some = std::span(parts).subspan(first, std::min(size, parts.size() - first));
    bundles.push_back({.unknowns = {}, .logDensity = sum(mapped(some, &Part::logDensity))});
    for (const Part& part : some) bundles.back().unknowns.append_range(part.unknowns);
  }
  return bundles;
}

/// Takes out the parts on which these depend.
std::vector<Part> takeNeeded(Graph& graph, std::vector<Part>& parts, Exprs outputs) {
  std::vector<bool> reached(graph.size());
  for (const NodeId id : graph.below(outputs)) reached[id] = true;
  const auto needed = std::ranges::stable_partition(parts, [&](const Part& part) {
    return std::ranges::none_of(part.unknowns,
                                [&](const SampledUnknown& unknown) { return reached[unknown.coordinate.id()]; });
  });
  std::vector<Part> taken = std::ranges::to<std::vector>(needed | std::views::as_rvalue);
  parts.erase(needed.begin(), needed.end());
  return bundled(std::move(taken));
}

/// Data that are impossible anywhere are an error, even in parts that won't be sampled.
bool allCanStart(const ReducedModel& model, const GivenStarts& starts, std::vector<Part> parts) {
  StartFinder finder(model, starts);
  return std::ranges::all_of(bundled(std::move(parts)), [&](const Part& part) {
    PartProgram program(model.graph, part);
    program.load(finder.find(program, {.seed = 1, .stream = 0, .chain = 0}));
    return program.logDensity() > -infinity;
  });
}

}  // namespace

CompiledModel::CompiledModel(const SamplingRequest& request, const Reductions& reductions)
    : expanded(expand(request.model, request.data, {.seed = request.seed, .predicted = predictedVariables(request)})),
      starts(givenStarts(expanded, request.inits, expanded.warnings)),
      target(targetOf(expanded, reductions, request.priorOnly)),
      columns(columnsOf(target.model, request)) {
  ReducedModel& model = target.model;
  if (!target.possible) refuseAsImpossible(expanded, starts, request.priorOnly);
  if (request.loo || request.logLikelihood) pointwise.emplace(model, request);

  std::vector<Expr> outputs = mapped(columns.monitored, &Column::value);
  outputs.append_range(mapped(columns.watched, &Column::value));
  if (pointwise) outputs.append_range(pointwise->unknowns());
  std::vector<Expr> sampled;
  for (const Part& part : target.parts) sampled.append_range(mapped(part.unknowns, &SampledUnknown::coordinate));
  Substitution recover = recovering(model, sampled);
  for (Expr& output : outputs) output = recover(output);

  std::vector<Part> others = std::move(target.parts);
  parts = takeNeeded(model.graph, others, Exprs(outputs).first(columns.monitored.size()));
  monitoredParts = parts.size();
  parts.append_range(takeNeeded(model.graph, others, outputs));
  if (parts.size() > 1) model.plan.push_back(message<"planParts">(real(parts.size())));
  NodeCount unsampled(expanded);
  for (const Part& part : others) {
    for (const SampledUnknown& unknown : part.unknowns) unsampled.add(model.factors[unknown.factor].origin);
  }
  if (!unsampled.empty()) model.plan.push_back(message<"planLeftOut">(unsampled.count(), unsampled.names()));
  if (!allCanStart(model, starts, std::move(others))) refuseAsImpossible(expanded, starts, request.priorOnly);

  std::vector<Expr> inputs;
  for (const Part& part : parts) inputs.append_range(part.inputs());
  readout =
      std::make_unique<Program>(model.graph, Program::Outline{.inputs = inputs, .outputs = outputs, .batched = true});
}

Index CompiledModel::columnCount() const {
  return std::ssize(columns.monitored) + std::ssize(columns.watched) +
         (pointwise ? std::ssize(pointwise->unknowns()) : 0);
}

ModelSampler::Task CompiledModel::task() {
  return {
      .model = target.model, .starts = starts, .parts = parts, .monitoredParts = monitoredParts, .readout = *readout};
}

}  // namespace ideal::language
