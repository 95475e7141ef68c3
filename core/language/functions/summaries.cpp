// Functions that make one number of many.
#include "language/distributions/formulas/pieces.hpp"
#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/functions/named_function.hpp"
#include "math/require.hpp"

namespace ideal::language {
namespace {

/// By halves, so that the expression is shallow and like operations run together.
Expr combined(Exprs all, NamedFunction::Binary combine) {
  if (all.size() == 1) return all[0];
  const Expr first = combined(all.first(all.size() / 2), combine);
  return combine(first, combined(all.subspan(all.size() / 2), combine));
}

Expr meanOf(Exprs all) { return sum(all) / real(all.size()); }

Expr standardDeviationOf(Exprs all) {
  require<"sdNeedsTwo">(all.size() > 1);
  const Expr mean = meanOf(all);
  return sqrt(sum(mapped(all, [&](const Expr& x) { return square(x - mean); })) / real(all.size() - 1));
}

void requireSameLength(std::string_view name, const ExprArray& x, const ExprArray& y) {
  if (x.elements.size() != y.elements.size())
    refuse<"argumentsDiffer">(name, describeDimensions(x.dimensions), describeDimensions(y.dimensions));
}

ExprArray innerProduct(Arguments both) {
  requireSameLength("inprod", both[0], both[1]);
  return vectorOf({dot(both[0].elements, both[1].elements)});
}

/// Each point's weight is how far `t` has come towards it, less how far it has gone on towards the next.
ExprArray interpolated(Arguments all) {
  if (all[0].elements.size() != 1)
    refuse<"firstArgumentDimensions">("interp.lin", describeDimensions({}), describeDimensions(all[0].dimensions));
  requireSameLength("interp.lin", all[1], all[2]);
  const Expr& t = all[0].elements[0];
  const Exprs x = all[1].elements;
  require<"argumentEmpty">(!x.empty(), "interp.lin");
  std::vector<Expr> weights;
  Expr come = 1;
  for (std::size_t i = 0; i + 1 < x.size(); ++i) {
    require<"pointsNotRising">(!less(x[i], x[i + 1]).is(0), i + 1, i + 2);
    const Expr gap = x[i + 1] - x[i];
    const Expr gone = min(max((t - x[i]) / gap, 0), 1);
    weights.push_back(come - gone);
    come = gone;
  }
  weights.push_back(come);
  return vectorOf({dot(weights, all[2].elements)});
}

constexpr auto summaryTable = std::to_array<NamedFunction>({
    {"inprod", "x, y", innerProduct, "sum(x * y)"},
    {"interp.lin", "t, x, y", interpolated, "interp.lin(1.5, c(1, 2), c(10, 20)) = 15"},
    {"max", "x, …", +[](Exprs all) { return combined(all, max); }, "max(c(1, 5), 3) = 5"},
    {"mean", "x", meanOf, "sum(x) / length(x)"},
    {"min", "x, …", +[](Exprs all) { return combined(all, min); }, "min(c(1, 5), 3) = 1"},
    {"prod", "x, …", +[](Exprs all) { return combined(all, operator*); }, "prod(c(1, 5), 3) = 15"},
    {"sd", "x", standardDeviationOf, "√(sum((x − mean(x))²) / (length(x) − 1))"},
    {"sum", "x, …", +[](Arguments all) { return vectorOf({sum(elementsOf(all))}); }, "sum(c(1, 5), 3) = 9"},
});

}  // namespace

FunctionFamily summaryFunctions() { return summaryTable; }

}  // namespace ideal::language
