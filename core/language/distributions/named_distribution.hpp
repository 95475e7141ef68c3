#pragma once

#include "language/distributions/relation.hpp"
#include "language/distributions/signature.hpp"

namespace ideal::language {

using Arguments = std::span<const ExprArray>;

/// Either a scalar distribution, or a way to expand into several.
struct NamedDistribution {
  Signature signature;
  const ScalarDistribution* scalar = nullptr;
  /// The arguments have the right dimensions, and each constant among them is in its domain.
  std::vector<Expr> (*expand)(Arguments, Relation&) = nullptr;
  /// Only where the laws into which it expands are those of auxiliary unknowns.
  Expr (*logDensity)(Exprs x, Arguments) = nullptr;
  /// Only where the signature doesn't settle them.
  std::vector<int> (*dimensions)(Arguments) = nullptr;
};

/// Refuses constant parameters that are invalid.
Law checkedLaw(const ScalarDistribution& distribution, std::vector<Expr> parameters);
/// The log density at any `x` of the right length, which is −∞ outside the support.
Expr logDensityAnywhere(const Law& law, const Expr& x);
Expr logDensityAnywhere(const NamedDistribution& distribution, Exprs x, Arguments arguments);

/// The values of a left side that must be observed whole or not at all. Empty if it is not.
std::vector<Expr> wholeObservation(std::string_view name, const Relation& relation, std::size_t count);
/// An element that is computed. If it is also observed, the two must agree.
Expr computedElement(Relation& relation, std::size_t element, const Expr& value);

}  // namespace ideal::language
