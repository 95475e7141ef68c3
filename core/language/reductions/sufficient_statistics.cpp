#include "language/reductions/sufficient_statistics.hpp"

#include <algorithm>
#include <map>

#include "language/expression/arithmetic.hpp"

namespace ideal::language {
namespace {

constexpr std::size_t mostRegressors = 100;

/// A term −weight × scale × residual².
struct Square {
  double weight;
  Expr term;
};

/// Gives `visit` each node of a residual with its weight, and returns the constant. It opens two levels of sums: more
/// would take quadratic time on a running total.
double eachRegressor(const Expr& residual, double weight, auto visit, int levels = 2) {
  if (!residual.is(weightedSum) || levels == 0) {
    visit(residual.id(), weight);
    return 0;
  }
  double offset = weight * residual.argument(0).number();
  for (std::size_t i = 1; i < residual.arity(); i += 2)
    offset += eachRegressor(residual.argument(i + 1), weight * residual.argument(i).number(), visit, levels - 1);
  return offset;
}

/// In order. It stops once there are too many.
std::vector<NodeId> regressorsOf(std::span<const Square> squares, std::size_t& uses) {
  std::vector<NodeId> nodes;
  for (const Square& square : squares) {
    eachRegressor(square.term.argument(0), 1, [&](NodeId id, double /*weight*/) {
      ++uses;
      const auto at = std::ranges::lower_bound(nodes, id);
      if (nodes.size() <= mostRegressors && (at == nodes.end() || *at != id)) nodes.insert(at, id);
    });
  }
  return nodes;
}

/// Givens rotations fold one more row into the triangular factor R of a QR decomposition, whose rows are columns here.
void rotateInto(Matrix& triangle, Vector& row) {
  for (Index i = 0; i < row.size(); ++i) {
    if (row[i] == 0) continue;
    const double length = std::sqrt(triangle(i, i) * triangle(i, i) + row[i] * row[i]);
    const double cosine = triangle(i, i) / length;
    const double sine = row[i] / length;
    for (Index j = i; j < row.size(); ++j)
      triangle(j, i) = cosine * triangle(j, i) + sine * std::exchange(row[j], cosine * row[j] - sine * triangle(j, i));
  }
}

/// Replaces squares with one scale by those of R's rows, since |Xβ|² = |Rβ|². Returns false if that saves nothing.
bool compress(std::span<const Square> squares, LinearForm& form) {
  std::size_t uses = 0;
  const std::vector<NodeId> nodes = regressorsOf(squares, uses);
  if (nodes.size() > mostRegressors || squares.size() <= nodes.size() || 2 * uses <= nodes.size() * (nodes.size() + 1))
    return false;

  const auto last = std::ssize(nodes);
  Matrix triangle = Matrix::Zero(last + 1, last + 1);
  Vector row(last + 1);
  for (const auto& [weight, term] : squares) {
    row.setZero();
    const auto enter = [&](NodeId id, double own) { row[std::ranges::lower_bound(nodes, id) - nodes.begin()] += own; };
    row[last] = eachRegressor(term.argument(0), std::sqrt(weight), enter);
    rotateInto(triangle, row);
  }
  if (!triangle.allFinite()) return false;

  for (const auto& [weight, term] : squares) form.add(term, weight);
  const Expr scale = squares[0].term.argument(1);
  for (Index i = 0; i <= last; ++i) {
    LinearForm residual;
    residual.add(triangle(last, i));
    for (Index j = i; j < last; ++j) residual.add(squares[0].term.graph().at(nodes[j]), triangle(j, i), 0);
    form.add(scaledSquare(residual.sum(), scale), -1);
  }
  return true;
}

}  // namespace

Expr withSufficientStatistics(LinearForm form) {
  std::map<NodeId, std::vector<Square>> byScale;
  for (const LinearForm::Term& term : form.terms()) {
    const Expr node = form.node(term);
    if (term.weight < 0 && node.is(scaledSquaring))
      byScale[node.graph().arguments(node.id())[1]].push_back({.weight = -term.weight, .term = node});
  }
  for (const auto& [scale, squares] : byScale) {
    if (squares.size() == 1 || compress(squares, form)) continue;
    // Each group of a hierarchy has regressors of its own.
    std::map<std::vector<NodeId>, std::vector<Square>> byRegressors;
    std::size_t uses = 0;
    for (const Square& square : squares) byRegressors[regressorsOf({&square, 1}, uses)].push_back(square);
    for (const auto& [regressors, alike] : byRegressors) compress(alike, form);
  }
  return form.sum();
}

}  // namespace ideal::language
