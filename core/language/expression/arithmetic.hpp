// The operations on expressions that the compiler knows enough about to simplify.
#pragma once

#include "language/expression/expr.hpp"

namespace ideal::language {

Expr operator+(const Expr& x, const Expr& y);
Expr operator-(const Expr& x, const Expr& y);
Expr operator-(const Expr& x);
/// As in JAGS, 0 times anything is 0, even the logarithm of 0.
Expr operator*(const Expr& x, const Expr& y);
Expr operator/(const Expr& x, const Expr& y);
Expr sum(Exprs terms);
/// x y + z as one node, which sums don't open up.
Expr multiplyAdd(const Expr& x, const Expr& y, const Expr& z);

Expr square(const Expr& x);
/// The scale times x². A sum of these is reduced to its sufficient statistics, so a normal density must use it.
Expr scaledSquare(const Expr& x, const Expr& scale);
Expr sqrt(const Expr& x);
Expr pow(const Expr& base, const Expr& power);
Expr abs(const Expr& x);

extern const Primitive multiplying, reciprocating, squaring, scaledSquaring, rooting;

}  // namespace ideal::language
