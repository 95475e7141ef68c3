#pragma once

#include "language/expression/expr.hpp"

namespace ideal::language {

Expr sin(const Expr& x);
Expr cos(const Expr& x);

}  // namespace ideal::language
