// Exponentials, logarithms and links.
#pragma once

#include "language/expression/expr.hpp"

namespace ideal::language {

Expr exp(const Expr& x);
/// Stays accurate in the tails of `logistic` and `phi`, and of 1 minus either.
Expr log(const Expr& x);
/// ln(1 + x).
Expr log1p(const Expr& x);
Expr logistic(const Expr& x);
/// ln(1 + eˣ).
Expr softplus(const Expr& x);
/// The standard normal's CDF, and its logarithm.
Expr phi(const Expr& x);
Expr logPhi(const Expr& x);
/// The logarithm of the sum of their exponentials. A term that is not a number counts as impossible.
Expr logSumExp(Exprs terms);
bool isLogSumExp(const Expr& x);

}  // namespace ideal::language
