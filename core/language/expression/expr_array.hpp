#pragma once

#include <vector>

#include "language/expression/expr.hpp"

namespace ideal::language {

/// The value of anything in a model's text. A scalar has no dimensions and one element.
struct ExprArray {
  std::vector<int> dimensions;
  /// The first index varies fastest.
  std::vector<Expr> elements;
};

}  // namespace ideal::language
