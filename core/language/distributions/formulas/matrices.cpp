#include "language/distributions/formulas/matrices.hpp"

#include "language/distributions/formulas/pieces.hpp"
#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/expression/exponentials.hpp"
#include "language/expression/kernels.hpp"
#include "math/require.hpp"

namespace ideal::language {
namespace {

/// Factoring takes size³ / 6 products, each of which is a node unless it folds.
constexpr std::size_t mostRowsOfData = 1000;
constexpr std::size_t mostRowsOfUnknowns = 150;

/// 1 where the matrix is symmetric but for rounding, and 0 where it isn't.
Expr symmetryOf(const SquareMatrix& matrix, std::string_view user) {
  constexpr double tolerance = 1e-7;
  std::vector<Expr> terms;
  for (std::size_t i = 0; i < matrix.size; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (matrix(i, j).isSame(matrix(j, i))) continue;
      const Expr gap = (matrix(i, j) - matrix(j, i)) / (matrix(i, i) + matrix(j, j));
      terms.push_back(logValidity(gap, {-tolerance, tolerance}));
      require<"matrixNotSymmetric">(!terms.back().is(-infinity), user, i + 1, j + 1);
    }
  }
  return exp(sum(terms));
}

Factors factorsAfresh(SquareMatrix matrix, std::string_view user, Elimination order) {
  const Expr symmetry = symmetryOf(matrix, user);
  if (order == Elimination::fromLastRow) std::ranges::reverse(matrix.elements);
  Factors factors{.lower = {.size = matrix.size}, .diagonal = {}};
  auto& [lower, diagonal] = factors;
  // A row of L D.
  std::vector<Expr> scaled(matrix.size);
  for (std::size_t i = 0; i < matrix.size; ++i) {
    for (std::size_t j = 0; j <= i; ++j) {
      scaled[j] = matrix(i, j) - dot(Exprs(scaled).first(j), lower.row(j));
      lower(i, j) = j < i ? scaled[j] / diagonal[j] : 1;
    }
    require<"matrixNotPositiveDefinite">(!scaled[i].isConstant() || scaled[i].number() > 0, user);
    diagonal.push_back(scaled[i] * symmetry);
  }
  return factors;
}

struct Stamping {
  static constexpr int arity = 1;
  static double value(double serial) { return serial; }
};

constexpr Primitive stamping = primitiveOf<Stamping>("stamp");

/// The last matrix that was factored, since each pass of a loop usually asks for the same one.
struct LastFactored {
  std::vector<Expr> matrix;
  Elimination order{};
  Factors factors;
  /// A new graph may have an old one's address, so the graph that holds these nodes is marked by a node of its own.
  NodeId stamp = 0;
  double serial = 0;

  bool holds(Exprs asked, Graph* graph) const {
    if (!std::ranges::equal(asked, matrix, &Expr::isSame)) return false;
    return graph == nullptr ||
           (stamp < graph->size() && graph->at(stamp).is(stamping) && graph->at(stamp).argument(0).is(serial));
  }
};

}  // namespace

void requireFactorable(std::string_view user, std::size_t rows, bool constant) {
  require<"matrixTooLarge">(rows <= (constant ? mostRowsOfData : mostRowsOfUnknowns), user, rows, mostRowsOfData,
                            mostRowsOfUnknowns);
}

Factors factorsOf(Exprs matrix, std::string_view user, Elimination order) {
  const auto unknown = std::ranges::find_if_not(matrix, &Expr::isConstant);
  Graph* const graph = unknown == matrix.end() ? nullptr : &unknown->graph();
  const auto size = static_cast<std::size_t>(std::sqrt(real(matrix.size())));
  requireFactorable(user, size, graph == nullptr);

  thread_local LastFactored last;
  if (last.order == order && last.holds(matrix, graph)) return last.factors;
  const SquareMatrix square{.size = size, .elements = {matrix.begin(), matrix.end()}};
  last.factors = factorsAfresh(square, user, order);
  last.order = order;
  last.matrix = square.elements;
  const Expr serial = ++last.serial;
  if (graph != nullptr) last.stamp = graph->node(stamping, {&serial, 1}).id();
  return last.factors;
}

Expr logDeterminant(const Factors& factors) {
  return sum(mapped(factors.diagonal, [](const Expr& pivot) { return log(pivot); }));
}

SquareMatrix inverseTransposed(const SquareMatrix& lower) {
  SquareMatrix upper{.size = lower.size};
  for (std::size_t i = 0; i < lower.size; ++i) {
    upper(i, i) = 1;
    for (std::size_t j = i + 1; j < lower.size; ++j)
      upper(i, j) = -dot(upper.row(i).subspan(i, j - i), lower.row(j).subspan(i));
  }
  return upper;
}

SquareMatrix weightedSquare(const SquareMatrix& upper, Exprs weights) {
  SquareMatrix product{.size = upper.size};
  std::vector<Expr> weighted(upper.size);
  for (std::size_t i = 0; i < upper.size; ++i) {
    for (std::size_t k = i; k < upper.size; ++k) weighted[k] = upper(i, k) * weights[k];
    for (std::size_t j = i; j < upper.size; ++j)
      product(i, j) = product(j, i) = dot(Exprs(weighted).subspan(j), upper.row(j).subspan(j));
  }
  return product;
}

}  // namespace ideal::language
