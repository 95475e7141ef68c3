#pragma once

#include "language/expression/linear_form.hpp"
#include "language/reductions/elimination.hpp"
#include "language/reductions/reduced_model.hpp"

namespace ideal::language {

/// The discrete unknowns that have a finite number of values.
std::vector<Expr> enumerableUnknowns(const ReducedModel& model);

/// Unknowns that terms tie together, with those terms.
struct Cluster {
  UnknownSet unknowns;
  std::vector<ScopedTerm> pieces;
};

/// Gives each piece its scope, leaving out any unknown that one term ties to too many others. A piece with no unknown
/// left goes to `rest`.
std::vector<Cluster> clustersOf(Graph& graph, Exprs unknowns, std::vector<ScopedTerm> pieces,
                                const Dependence& dependence, LinearForm& rest);

/// Sums discrete unknowns out of the model's log density, where that is cheap enough. Each that goes is then drawn
/// `afterwards`, from its conditional distribution.
LinearForm summedOut(LinearForm logDensity, ReducedModel& model);

}  // namespace ideal::language
