// What the rest of the compiler asks of a scalar distribution.
#pragma once

#include <vector>

#include "language/expression/expr.hpp"

namespace ideal::language {

struct ScalarDistribution;

/// Both ends are included.
struct Bounds {
  Expr lower = -infinity;
  Expr upper = infinity;

  bool isEverything() const { return lower.is(-infinity) && upper.is(infinity); }
};

/// A distribution with its parameters, perhaps truncated.
struct Law {
  const ScalarDistribution* distribution;
  std::vector<Expr> parameters;
  Bounds truncation{};
};

/// As the language writes it, such as "dnorm".
std::string_view nameOf(const Law& law);
bool isDiscrete(const Law& law);
/// The values that it allows, after truncation. A discrete law's ends are whole numbers.
Bounds supportOf(const Law& law);

/// Normalised, with every constant. It is −∞ or not a number where the parameters are invalid, and it takes for granted
/// that `x` lies in the support, as a sampler's coordinates make sure.
Expr logDensity(const Law& law, const Expr& x);
/// 0 if `x` is among the values that the law allows, and −∞ if not.
Expr logAllowed(const Law& law, const Expr& x);
/// The logarithm of the chance of a value within these bounds, which stays accurate far into either tail.
Expr logMass(const Law& law, const Bounds& within);

/// Refuses with the cause, if the parameters are invalid or rule the value out whatever the unknowns are.
void requireConsistent(const Law& law, double x);

/// A draw, or not a number if the parameters are invalid. The parameters and the truncation must be constants.
double drawFrom(const Law& law, Rng& rng);
/// A node that makes a new draw each time that its program runs. Every call gives a different node.
Expr drawNode(Graph& graph, const Law& law);

/// dnorm(mean, precision), dbern(chance) and dunif(lower, upper), which the reductions look for or make.
extern const ScalarDistribution normalDistribution, bernoulliDistribution, uniformDistribution;

// These three are only ever observed. They say something of their parameters, and can't be drawn from.

/// An observed dinterval or dround. The parameters are t, lower and upper, and it says that lower < t ≤ upper.
extern const ScalarDistribution intervalConstraint;
/// An observed dsum, or the last element of a multinomial. It says that its one parameter equals the observed value.
extern const ScalarDistribution equalityConstraint;
/// Its one parameter is the log density itself, such as that of an observed Wishart matrix.
extern const ScalarDistribution givenLogDensity;

}  // namespace ideal::language
