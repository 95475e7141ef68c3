// Linear algebra on expressions. Constants fold, so it serves matrices of data too.
#pragma once

#include <string_view>

#include "language/expression/expr_array.hpp"

namespace ideal::language {

/// Row by row, so that a row is a span.
struct SquareMatrix {
  std::size_t size = 0;
  std::vector<Expr> elements = std::vector<Expr>(size * size);

  Expr& operator()(std::size_t row, std::size_t column) { return elements[row * size + column]; }
  const Expr& operator()(std::size_t row, std::size_t column) const { return elements[row * size + column]; }
  Exprs row(std::size_t index) const { return Exprs(elements).subspan(index * size, size); }
};

/// L D Lᵀ, which is Cholesky's factoring without its square roots. L has ones on its diagonal.
struct Factors {
  SquareMatrix lower;
  /// All are positive just where the matrix is symmetric and positive definite.
  std::vector<Expr> diagonal;
};

/// From the last row, it is the matrix with its rows and columns reversed that is factored.
enum class Elimination : std::uint8_t { fromFirstRow, fromLastRow };

/// Refuses a matrix with too many rows, and says that `user` needs it.
void requireFactorable(std::string_view user, std::size_t rows, bool constant);
/// Of a square matrix. Refuses one that is too large, or that can't be symmetric and positive definite, and says that
/// `user` needs it.
Factors factorsOf(Exprs matrix, std::string_view user, Elimination order = Elimination::fromFirstRow);

Expr logDeterminant(const Factors& factors);
/// L⁻ᵀ.
SquareMatrix inverseTransposed(const SquareMatrix& lower);
/// U W Uᵀ, where U is upper triangular and W is diagonal.
SquareMatrix weightedSquare(const SquareMatrix& upper, Exprs weights);

}  // namespace ideal::language
