#include "language/distributions/formulas/matrices.hpp"

#include "language/distributions/formulas/pieces.hpp"
#include "language/expression/arithmetic.hpp"
#include "language/functions/named_function.hpp"
#include "math/require.hpp"

namespace ideal::language {
namespace {

/// Its rows and columns. A vector is a column.
std::array<int, 2> sidesOf(std::string_view name, const ExprArray& x) {
  const std::vector<int> dimensions = x.dimensions.size() > 2 ? squeezed(x.dimensions) : x.dimensions;
  if (dimensions.size() > 2) refuse<"needsMatrix">(name, describeDimensions(dimensions));
  return {dimensions.empty() ? 1 : dimensions[0], dimensions.size() < 2 ? 1 : dimensions[1]};
}

std::vector<Expr> byRows(Exprs byColumns, std::size_t rows) {
  std::vector<Expr> elements(byColumns.size());
  for (std::size_t i = 0; i < elements.size(); ++i)
    elements[i % rows * (elements.size() / rows) + i / rows] = byColumns[i];
  return elements;
}

ExprArray transposed(Arguments one) {
  const auto [rows, columns] = sidesOf("t", one[0]);
  if (rows == 1 && columns == 1) return one[0];
  return {.dimensions = {columns, rows}, .elements = byRows(one[0].elements, rows)};
}

ExprArray matrixProduct(Arguments both) {
  const auto& [left, right] = std::tie(both[0], both[1]);
  auto [rows, inner] = sidesOf("%*%", left);
  if (left.dimensions.size() == 1) std::swap(rows, inner);
  const auto [rightRows, columns] = sidesOf("%*%", right);
  if (inner != rightRows)
    refuse<"productMismatch">(describeDimensions(left.dimensions), describeDimensions(right.dimensions));
  const double size = real(rows) * columns;
  require<"resultTooLarge">(size <= mostResultElements, "%*%", size, mostResultElements);
  const double mostProducts = areConstant(left.elements) && areConstant(right.elements) ? 1e9 : 2e7;
  require<"productTooLarge">(size * inner <= mostProducts, size * inner, mostProducts);

  const std::vector<Expr> leftRows = byRows(left.elements, rows);
  const auto line = [length = static_cast<std::size_t>(inner)](Exprs all, std::size_t index) {
    return all.subspan(index * length, length);
  };
  ExprArray product{.dimensions = squeezed({rows, columns}), .elements = {}};
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < rows; ++row)
      product.elements.push_back(dot(line(leftRows, row), line(right.elements, column)));
  }
  return product;
}

Factors factorsOfSquare(std::string_view name, const ExprArray& x) {
  const auto [rows, columns] = sidesOf(name, x);
  if (rows != columns) refuse<"needsSquareMatrix">(name, describeDimensions(x.dimensions));
  return factorsOf(x.elements, name);
}

ExprArray inverted(Arguments one) {
  const auto [lower, diagonal] = factorsOfSquare("inverse", one[0]);
  const std::vector<Expr> reciprocals = mapped(diagonal, [](const Expr& pivot) { return 1 / pivot; });
  return {.dimensions = one[0].dimensions, .elements = weightedSquare(inverseTransposed(lower), reciprocals).elements};
}

constexpr auto matrixTable = std::to_array<NamedFunction>({
    {"%*%", "A, B", matrixProduct, "(A %*% B)[i, j] = inprod(A[i, ], B[, j])"},
    {"inverse", "A", inverted, "A⁻¹, A = Aᵀ ≻ 0"},
    {"logdet", "A", +[](Arguments one) { return vectorOf({logDeterminant(factorsOfSquare("logdet", one[0]))}); },
     "ln det(A), A = Aᵀ ≻ 0"},
    {"t", "A", transposed, "Aᵀ"},
});

}  // namespace

FunctionFamily matrixFunctions() { return matrixTable; }

}  // namespace ideal::language
