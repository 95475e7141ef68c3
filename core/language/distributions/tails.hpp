// The chance of a range of values, and the value that has a given chance. These take no account of truncation.
#pragma once

#include "language/distributions/law.hpp"
#include "math/special.hpp"

namespace ideal::language {

/// At any `x`. The parameters are taken to be valid.
Expr logTail(const ScalarDistribution& distribution, Exprs parameters, Tail tail, const Expr& x);
Expr logMassWithin(const ScalarDistribution& distribution, Exprs parameters, const Bounds& within);

/// The least value `within` at which the lower tail has risen to this chance, or the upper tail has fallen to it.
double quantileWithin(const ScalarDistribution& distribution, Numbers parameters, Tail tail, double logChance,
                      Interval within);
/// The inverse of the CDF. Not a number if the chance or a parameter is invalid.
Expr quantile(const Law& law, const Expr& chance);

bool areValid(const ScalarDistribution& distribution, Numbers parameters);
/// 0 where each parameter is in its domain, and −∞ where one is not.
Expr logValidity(const Law& law);

}  // namespace ideal::language
