#pragma once

#include "language/expression/expr.hpp"

namespace ideal::language {

Expr floor(const Expr& x);
Expr ceil(const Expr& x);
/// Towards 0.
Expr trunc(const Expr& x);
/// To the nearest whole number, and from a half to the even one.
Expr roundToEven(const Expr& x);
/// The condition that it is a whole number.
Expr wholeness(const Expr& x);

}  // namespace ideal::language
