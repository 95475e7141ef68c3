// A model as the reductions rewrite it: a product of factors, and a way back to every unknown that they have removed.
#pragma once

#include <vector>

#include "language/expression/substitution.hpp"
#include "language/graph/expanded_model.hpp"

namespace ideal::language {

enum class Role : std::uint8_t {
  /// Its value is a variable that is still to be inferred.
  unknown,
  observed,
  /// A density that stands for unknowns which have been removed.
  remainder,
};

struct Factor {
  Law law;
  Expr value;
  Role role;
  /// The place in the expanded model's `nodes` of the one that it came from.
  std::uint32_t origin;
  /// An unknown must also lie within these. Unlike truncation, they don't rescale its density.
  Bounds confinement{};
  /// A reduction made this unknown, so the user has no name for it.
  bool madeUp = false;

  /// Its parameters and bounds.
  std::vector<Expr> givens() const;
  /// Where an unknown can lie.
  Bounds bounds() const;
  /// With the check that the value is allowed.
  Expr logProbability() const;
  void rewrite(Substitution& substitution);
};

Bounds intersection(const Bounds& one, const Bounds& other);
/// A factor that is just this log density.
Factor factorOf(const Expr& logDensity, Role role, std::uint32_t origin);

struct ReducedModel {
  /// With a factor for each node. The model must outlive this.
  explicit ReducedModel(const ExpandedModel& model);

  /// Of every factor, with the value of each that isn't an unknown.
  std::vector<Expr> roots() const;
  /// For each node of the graph, the place of the factor whose unknown it is, or −1.
  std::vector<int> factorsByUnknown() const;
  void rewrite(Substitution& substitution);
  /// Drops the factors that are marked, and keeps the order of the rest.
  void drop(const std::vector<bool>& marked);

  const ExpandedModel& expanded;
  Graph& graph;
  /// An unknown's law depends only on earlier unknowns.
  std::vector<Factor> factors;
  /// Nodes that have been removed, each with an expression that computes or draws it from what is left.
  std::vector<std::pair<Expr, Expr>> afterwards;
  /// Observed relations that have no factor any more, and only confine an unknown.
  std::vector<std::uint32_t> confining;
  std::vector<Message> plan;
};

/// Random nodes of the expanded model, counted and named for a sentence of the plan.
class NodeCount {
 public:
  explicit NodeCount(const ExpandedModel& model) : model_(&model) {}

  void add(std::uint32_t node);
  double count() const { return count_; }
  bool empty() const { return count_ == 0; }
  /// Of their variables, between commas.
  std::string names() const;

 private:
  const ExpandedModel* model_;
  double count_ = 0;
  std::vector<std::uint32_t> variables_;
};

/// Gives anything in the expanded model in terms of what is left after the reductions. An unknown that is neither
/// among `kept` nor given by `afterwards` has no observed descendant, and is drawn from its law.
Substitution recovering(const ReducedModel& model, Exprs kept);

}  // namespace ideal::language
