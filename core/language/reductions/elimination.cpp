#include "language/reductions/elimination.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/expression/exponentials.hpp"
#include "language/expression/kernels.hpp"
#include "language/reductions/sufficient_statistics.hpp"

namespace ideal::language {
namespace {

constexpr double largestTable = 20'000;
/// The sum may take this many times the work of one term, since it spares a sampler the slow walk between the terms.
constexpr double mostGrowth = 64;
/// Whatever their growth, tables may take this many nodes to make, and sums this many to evaluate.
constexpr double quickToMake = 400'000;
constexpr double quickToEvaluate = 8000;

/// The arguments are a variable that makes the node distinct, and a log weight for each outcome, counted from 0.
struct DrawingOutcome {
  static constexpr int arity = 0;
  static constexpr Response response = Response::random;
  static constexpr Whole whole = Whole::always;
  static constexpr int cost = 10;
  static double value(Numbers /*all*/) { return notANumber; }
  static Interval range(std::span<const Interval> all) { return {0, real(all.size() - 2)}; }
  static void forward(Calls calls, const Frame& frame) {
    kernels::eachCall(calls, arity, [&](Slot result, Calls arguments) {
      const std::span<double> weights = kernels::valuesOf(arguments.subspan(1), frame);
      double largest = -infinity;
      for (const double weight : weights) largest = weight > largest && weight < infinity ? weight : largest;
      double total = 0;
      for (double& weight : weights) weight = total += std::isfinite(weight) ? std::exp(weight - largest) : 0;
      const auto drawn = std::ranges::lower_bound(weights, total * frame.rng->uniform()) - weights.begin();
      frame.values[result] = total > 0 ? real(drawn) : notANumber;
    });
  }
};

constexpr Primitive drawingOutcome = primitiveOf<DrawingOutcome>("drawOutcome");

double firstValueOf(const Expr& unknown) { return std::ceil(unknown.range()[0]); }

/// The place in a table over `scope`, where each unknown has the value that `valueOf` gives.
Expr placeIn(Graph& graph, const UnknownSet& scope, auto valueOf) {
  Expr place;
  double stride = 1;
  for (const NodeId id : scope) {
    place = place + stride * (valueOf(graph.at(id)) - firstValueOf(graph.at(id)));
    stride *= valuesIn(graph.at(id));
  }
  return place;
}

UnknownSet without(UnknownSet scope, NodeId unknown) {
  std::erase(scope, unknown);
  return scope;
}

LogTable summed(const Conditional& conditional) {
  LogTable table{.scope = conditional.given, .entries = {}};
  for (std::size_t i = 0; i < conditional.logWeights[0].size(); ++i)
    table.entries.push_back(logSumExp(mapped(conditional.logWeights, [&](const auto& weights) { return weights[i]; })));
  return table;
}

}  // namespace

Expr Conditional::draw() const {
  Graph& graph = unknown.graph();
  const Expr place = placeIn(graph, given, std::identity{});
  std::vector<Expr> arguments{graph.variable(VariableKind::setting)};
  for (const std::vector<Expr>& weights : logWeights) arguments.push_back(select(place, 0, weights));
  return firstValueOf(unknown) + call(drawingOutcome, arguments);
}

Eliminator::Eliminator(Graph& graph, const Dependence& dependence)
    : graph_(graph),
      dependence_(dependence),
      substitution_(graph, {.untouched = [&](NodeId id) { return dependence.isFree(id); }}) {}

double Eliminator::combinationsOf(const UnknownSet& scope) const {
  double combinations = 1;
  for (const NodeId id : scope) combinations *= valuesIn(graph_.at(id));
  return combinations;
}

// Greedily, with the smallest table first.
std::optional<std::vector<Eliminator::Bucket>> Eliminator::inCheapOrder(const UnknownSet& unknowns,
                                                                        const std::vector<ScopedTerm>& pieces) const {
  struct Pending {
    std::set<NodeId> neighbours;
    std::vector<std::size_t> pieces;
    std::vector<std::size_t> tables;
    double combinations = 0;
  };
  std::map<NodeId, Pending> pending;
  for (std::size_t place = 0; place < pieces.size(); ++place) {
    for (const NodeId id : pieces[place].scope) {
      pending[id].neighbours.insert(pieces[place].scope.begin(), pieces[place].scope.end());
      pending[id].pieces.push_back(place);
    }
  }
  std::set<std::pair<double, NodeId>> queue;
  const auto requeue = [&](NodeId id) {
    auto& [neighbours, own, tables, combinations] = pending[id];
    queue.erase({combinations, id});
    neighbours.insert(id);
    combinations = neighbours.size() > Dependence::mostUnknowns
                       ? infinity
                       : combinationsOf({neighbours.begin(), neighbours.end()});
    queue.emplace(combinations, id);
  };
  std::ranges::for_each(unknowns, requeue);

  std::vector<Bucket> buckets;
  std::vector<bool> pieceTaken(pieces.size());
  std::vector<bool> tableTaken(unknowns.size());
  const auto take = [](const std::vector<std::size_t>& places, std::vector<bool>& taken) {
    std::vector<std::size_t> left;
    std::ranges::copy_if(places, std::back_inserter(left), [&](std::size_t place) { return !taken[place]; });
    for (const std::size_t place : left) taken[place] = true;
    return left;
  };
  while (!queue.empty()) {
    const auto [combinations, id] = queue.extract(queue.begin()).value();
    if (combinations > largestTable) return std::nullopt;
    const Pending& own = pending[id];
    const UnknownSet scope(own.neighbours.begin(), own.neighbours.end());
    for (const NodeId other : without(scope, id)) {
      pending[other].neighbours.insert(scope.begin(), scope.end());
      pending[other].neighbours.erase(id);
      pending[other].tables.push_back(buckets.size());
      requeue(other);
    }
    buckets.push_back({.unknown = id,
                       .scope = scope,
                       .pieces = take(own.pieces, pieceTaken),
                       .tables = take(own.tables, tableTaken)});
  }
  return buckets;
}

double Eliminator::sizeOf(const std::vector<Expr>& roots) {
  double size = 1;
  for (const NodeId id : graph_.below(roots, [&](NodeId one) { return dependence_.isFree(one); })) {
    if (!dependence_.isFree(id) && !graph_[id].constant)
      size += graph_[id].primitive == &weightedSum ? 1 + real(graph_[id].arity) / 8 : 1;
  }
  return size;
}

Conditional Eliminator::tabulated(const Bucket& bucket, const std::vector<ScopedTerm>& pieces,
                                  const std::vector<LogTable>& tables) {
  Conditional conditional{
      .unknown = graph_.at(bucket.unknown), .given = without(bucket.scope, bucket.unknown), .logWeights = {}};
  conditional.logWeights.resize(static_cast<std::size_t>(valuesIn(conditional.unknown)));
  const auto combinations = static_cast<std::size_t>(combinationsOf(conditional.given));
  for (double value = firstValueOf(conditional.unknown); std::vector<Expr>& weights : conditional.logWeights) {
    for (std::size_t combination = 0; combination < combinations; ++combination) {
      substitution_.clear();
      substitution_.replace(conditional.unknown, value);
      for (std::size_t rest = combination; const NodeId id : conditional.given) {
        const auto count = static_cast<std::size_t>(valuesIn(graph_.at(id)));
        substitution_.replace(graph_.at(id), firstValueOf(graph_.at(id)) + real(rest % count));
        rest /= count;
      }
      LinearForm form;
      for (const std::size_t table : bucket.tables) {
        const Expr place = placeIn(graph_, tables[table].scope, std::ref(substitution_));
        form.add(tables[table].entries[static_cast<std::size_t>(place.number())]);
      }
      // Once a combination is impossible, as one with no prior mass is, the rest needn't be looked at.
      for (auto next = bucket.pieces.begin(); next != bucket.pieces.end() && std::isfinite(form.offset()); ++next)
        form.add(substitution_(pieces[*next].node), pieces[*next].weight);
      weights.push_back(std::isfinite(form.offset()) ? withSufficientStatistics(std::move(form)) : -infinity);
    }
    ++value;
  }
  return conditional;
}

std::optional<Marginalised> Eliminator::sumOut(const UnknownSet& unknowns, const std::vector<ScopedTerm>& pieces) {
  if (std::ranges::any_of(unknowns, [&](NodeId id) { return valuesIn(graph_.at(id)) < 1; })) return std::nullopt;
  const auto buckets = inCheapOrder(unknowns, pieces);
  if (!buckets) return std::nullopt;
  double once = 0;
  double work = 0;
  for (const Bucket& bucket : *buckets) {
    const double size = sizeOf(mapped(bucket.pieces, [&](std::size_t place) { return pieces[place].node; })) +
                        real(bucket.tables.size());
    once += size;
    work += size * combinationsOf(bucket.scope);
  }
  if (work > std::min(budget_, std::max(mostGrowth * once, quickToMake))) return std::nullopt;
  budget_ -= work;

  Marginalised found;
  std::vector<LogTable> tables;
  LinearForm total;
  for (const Bucket& bucket : *buckets) {
    const LogTable& table =
        tables.emplace_back(summed(found.conditionals.emplace_back(tabulated(bucket, pieces, tables))));
    if (table.scope.empty()) total.add(table.entries[0]);
  }
  found.logDensity = total.sum();
  // Many entries may have folded or merged, so only now is the cost of an evaluation known.
  const double affordable = std::max(mostGrowth * once, quickToEvaluate);
  if (work > affordable && sizeOf({found.logDensity}) > affordable) return std::nullopt;
  return found;
}

}  // namespace ideal::language
