// Sums of products, built so that like terms collect and no node is made along the way.
#pragma once

#include "language/expression/expr.hpp"

namespace ideal::language {

struct Piece {
  Expr factor;
  Expr times = 1;
};

/// 0 times anything is 0.
Expr sumOf(std::initializer_list<Piece> pieces);
/// Over the length of `x`, which `y` may exceed.
Expr dot(Exprs x, Exprs y);

bool areConstant(Exprs all);
/// The sum of each element and those after it, and then 0.
std::vector<Expr> totalsOnwards(Exprs terms);

}  // namespace ideal::language
