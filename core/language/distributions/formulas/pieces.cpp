#include "language/distributions/formulas/pieces.hpp"

#include <algorithm>

#include "language/expression/arithmetic.hpp"
#include "language/expression/linear_form.hpp"

namespace ideal::language {
namespace {

void addProduct(LinearForm& form, const Expr& x, const Expr& y) {
  if (x.isConstant() && std::isfinite(x.number()))
    form.add(y, x.number());
  else if (y.isConstant() && std::isfinite(y.number()))
    form.add(x, y.number());
  else
    form.add(x * y);
}

}  // namespace

Expr sumOf(std::initializer_list<Piece> pieces) {
  LinearForm form;
  for (const auto& [factor, times] : pieces) addProduct(form, factor, times);
  return form.sum();
}

Expr dot(Exprs x, Exprs y) {
  LinearForm form;
  // Matrices of data spend all their time here.
  double constant = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const double product = x[i].number() * y[i].number();
    if (x[i].isConstant() && y[i].isConstant() && !std::isnan(product))
      constant += product;
    else
      addProduct(form, x[i], y[i]);
  }
  return form.add(constant).sum();
}

bool areConstant(Exprs all) { return std::ranges::all_of(all, &Expr::isConstant); }

std::vector<Expr> totalsOnwards(Exprs terms) {
  std::vector<Expr> totals(terms.size() + 1);
  for (std::size_t i = terms.size(); i-- > 0;) totals[i] = terms[i] + totals[i + 1];
  return totals;
}

}  // namespace ideal::language
