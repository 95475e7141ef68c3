// Variable elimination (Zhang and Poole 1994), on tables whose entries are expressions.
#pragma once

#include <optional>
#include <vector>

#include "language/expression/substitution.hpp"
#include "language/reductions/dependence.hpp"

namespace ideal::language {

/// A term of a log density, with the unknowns in it that are to be summed out.
struct ScopedTerm {
  double weight;
  Expr node;
  UnknownSet scope{};
  /// Where it is the likelihood of one observed relation, and that matters.
  std::optional<std::uint32_t> relation{};
};

/// A logarithm for each combination of some unknowns' values. The first unknown varies fastest.
struct LogTable {
  UnknownSet scope;
  std::vector<Expr> entries;
};

/// What is known of one unknown, given those that were summed out after it.
struct Conditional {
  Expr unknown;
  UnknownSet given;
  /// For each of its values, a log weight for each combination of the others'.
  std::vector<std::vector<Expr>> logWeights;

  /// A node that draws it, once the others have values.
  Expr draw() const;
};

struct Marginalised {
  Expr logDensity;
  std::vector<Conditional> conditionals;
};

class Eliminator {
 public:
  /// The dependence must outlive this, and cover every piece that it is given.
  Eliminator(Graph& graph, const Dependence& dependence);

  /// Sums over the unknowns. Gives nothing, and gives it quickly, where that would cost too much.
  std::optional<Marginalised> sumOut(const UnknownSet& unknowns, const std::vector<ScopedTerm>& pieces);

 private:
  /// One unknown's turn: the pieces and earlier turns' tables that it takes in, and all the unknowns in those.
  struct Bucket {
    NodeId unknown;
    UnknownSet scope;
    std::vector<std::size_t> pieces;
    std::vector<std::size_t> tables;
  };

  double combinationsOf(const UnknownSet& scope) const;
  std::optional<std::vector<Bucket>> inCheapOrder(const UnknownSet& unknowns,
                                                  const std::vector<ScopedTerm>& pieces) const;
  /// How many nodes these have that depend on the unknowns, or that this has made.
  double sizeOf(const std::vector<Expr>& roots);
  Conditional tabulated(const Bucket& bucket, const std::vector<ScopedTerm>& pieces,
                        const std::vector<LogTable>& tables);

  Graph& graph_;
  const Dependence& dependence_;
  Substitution substitution_;
  /// For all its work together, in nodes.
  double budget_ = 4e6;
};

/// How many values a discrete unknown can take.
inline double valuesIn(const Expr& unknown) {
  return std::floor(unknown.range()[1]) - std::ceil(unknown.range()[0]) + 1;
}

}  // namespace ideal::language
