#include "language/run/pointwise.hpp"

#include <algorithm>

#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/program/program.hpp"
#include "language/reductions/summing_out.hpp"

namespace ideal::language {
namespace {

/// Each of these takes a sum over the others.
constexpr std::size_t mostSharing = 16;

/// The ends may depend on unknowns that are to be summed out.
Expr logConfinement(const Factor& factor) {
  const auto& [lower, upper] = factor.confinement;
  return logIndicator(lessOrEqual(lower, factor.value)) + logIndicator(lessOrEqual(factor.value, upper));
}

/// In the order of their nodes.
std::vector<Expr> variablesIn(Graph& graph, Exprs roots) {
  std::vector<NodeId> nodes = graph.below(roots);
  std::erase_if(nodes, [&](NodeId id) { return !graph.at(id).isVariable(); });
  std::ranges::sort(nodes);
  return mapped(nodes, [&](NodeId id) { return graph.at(id); });
}

}  // namespace

std::map<std::uint32_t, Expr> pointwiseLogLikelihoods(const ReducedModel& model) {
  std::map<std::uint32_t, Expr> found;
  std::vector<Expr> terms;
  for (const Factor& factor : model.factors) {
    if (factor.role != Role::observed) {
      terms.push_back(factor.logProbability() + logConfinement(factor));
      continue;
    }
    Expr& sum = found[model.expanded.nodes[factor.origin].relation];
    sum = sum + factor.logProbability();
  }
  std::erase_if(terms, std::mem_fn(&Expr::isConstant));
  // A parameter that the data fix, or a design, is no observation to predict.
  std::erase_if(found, [&](const auto& entry) {
    const bool outcome = model.expanded.variables[model.expanded.relations[entry.first].variable].outcome;
    return entry.second.is(0) || (entry.second.isConstant() && !outcome);
  });
  for (const std::uint32_t relation : model.confining) found[relation] = notANumber;
  std::vector<ScopedTerm> pieces =
      mapped(terms, [](const Expr& term) { return ScopedTerm{.weight = 1, .node = term}; });
  for (const auto& [relation, term] : found) {
    if (!term.isConstant()) pieces.push_back({.weight = 1, .node = term, .relation = relation});
  }

  const std::vector<Expr> unknowns = enumerableUnknowns(model);
  const Dependence dependence(model.graph, mapped(pieces, &ScopedTerm::node), unknowns);
  Eliminator eliminator(model.graph, dependence);
  LinearForm rest;
  for (const Cluster& cluster : clustersOf(model.graph, unknowns, std::move(pieces), dependence, rest)) {
    const auto observed =
        std::ranges::count_if(cluster.pieces, [](const ScopedTerm& piece) { return piece.relation.has_value(); });
    const auto whole = std::cmp_greater(observed, mostSharing) || observed == 0
                           ? std::nullopt
                           : eliminator.sumOut(cluster.unknowns, cluster.pieces);
    for (const ScopedTerm& own : cluster.pieces) {
      if (!whole || !own.relation) continue;
      std::vector<ScopedTerm> others = cluster.pieces;
      others.erase(others.begin() + (&own - cluster.pieces.data()));
      if (const auto without = eliminator.sumOut(cluster.unknowns, others))
        found[*own.relation] = whole->logDensity - without->logDensity;
    }
  }
  return found;
}

Pointwise::Pointwise(const ReducedModel& model, const SamplingRequest& request)
    : graph_(model.graph), scores_(request.loo), keeps_(request.logLikelihood) {
  std::map<NodeId, std::size_t> kinds;
  for (const auto& [relation, expression] : pointwiseLogLikelihoods(model)) {
    names_.push_back(nameOf(model.expanded, model.expanded.relations[relation]));
    const auto [entry, isNew] = kinds.try_emplace(graph_.idOf(expression), expressions_.size());
    if (isNew) expressions_.push_back(expression);
    kinds_.push_back(entry->second);
  }
  require<"nothingObserved">(!names_.empty());
  unknowns_ = variablesIn(graph_, expressions_);
}

bool Pointwise::advance(const Eigen::Ref<const Matrix>& draws) {
  constexpr std::size_t perSlice = 32;
  const Exprs some = Exprs(expressions_).subspan(next_, std::min(perSlice, expressions_.size() - next_));
  const std::vector<Expr> inputs = variablesIn(graph_, some);
  const auto columns = mapped(inputs, [&](const Expr& input) {
    return static_cast<Index>(std::ranges::lower_bound(unknowns_, input.id(), {}, &Expr::id) - unknowns_.begin());
  });
  const Index enoughToScore = expressions_.size() > 5000 ? 1000 : 4000;
  const Matrix rows = thinned(draws(Eigen::placeholders::all, columns), keeps_ ? draws.rows() : enoughToScore);
  const Matrix values = Program(graph_, {.inputs = inputs, .outputs = some, .batched = true}).outputsAt(rows);
  for (std::size_t place = 0; const auto& column : values.colwise()) {
    // Where its unknowns fix an observation, no draw shows how else it might have come out.
    const Expr& own = some[place++];
    const bool certain = !own.isConstant() && !own.isSmooth() && (column.array() == 0).all();
    if (scores_)
      heldOut_.push_back(
          heldOutPoint(certain ? Array::Constant(1, notANumber) : Array(thinned(column, enoughToScore))));
    if (keeps_) kept_.emplace_back(column);
  }
  next_ += some.size();
  return next_ == expressions_.size();
}

void Pointwise::report(SamplingResult& result) const {
  if (keeps_) {
    result.logLikelihood.emplace();
    for (std::size_t node = 0; node < names_.size(); ++node)
      result.logLikelihood->emplace_back(names_[node], kept_[kinds_[node]]);
  }
  if (!scores_) return;
  const auto each = [&](double HeldOutPoint::* field) {
    return arrayOf(mapped(kinds_, [&](std::size_t kind) { return heldOut_[kind].*field; }));
  };
  const Array predictions = each(&HeldOutPoint::logPrediction);
  const Array paretoK = each(&HeldOutPoint::paretoK);
  result.loo = {.elpd = predictions.sum(),
                .se = std::sqrt((predictions - predictions.mean()).square().sum()),
                .effectiveParameters = (each(&HeldOutPoint::logMeanLikelihood) - predictions).sum(),
                .nodes = names_,
                .pointwise = predictions,
                .paretoK = paretoK};
  if (predictions.hasNaN())
    result.warnings.push_back({message<"looImpossible">(names_[argMax(predictions.isNaN().cast<double>())])});
  else if (const auto doubtful = (paretoK > 0.7).count(); doubtful > 0)
    result.warnings.push_back({message<"looDoubtful">(real(doubtful), names_[argMax(paretoK)])});
}

}  // namespace ideal::language
