#pragma once

#include "language/distributions/catalogue.hpp"
#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct MultinomialLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"p", message<"roleWeights">, LawDomain::nonNegative, Extent::vector},
      {"n", message<"roleTrials">, LawDomain::count},
  });
  static constexpr Signature signature{.name = "dmulti",
                                       .parameters = parameters,
                                       .values = "x[i] = 0, 1, 2, …, sum(x) = n",
                                       .formula = "n! ∏ (p[i] / sum(p))^x[i] / x[i]!",
                                       .gives = Extent::vector};

  static void requireCounts(const Relation& relation, Exprs p, const Expr& n) {
    double total = 0;
    bool complete = true;
    for (std::size_t i = 0; i < p.size(); ++i) {
      const double count = relation.observed(i).value_or(0);
      complete = complete && relation.observed(i).has_value();
      require<"elementNotCount">(contains(LawDomain::count, count), i + 1, count);
      require<"elementHasNoWeight">(count == 0 || !p[i].is(0), i + 1, count);
      total += count;
    }
    const auto [fewest, most] = n.range();
    require<"countsDontAddUp">(total <= most && (!complete || total >= fewest), total, signature.name,
                               total > most ? most : fewest);
  }

  /// Each category takes a binomial share of the trials that are left, and the last takes the rest. Observed ones go
  /// first, so that they put no hard constraint on the others.
  static std::vector<Expr> expand(Arguments arguments, Relation& relation) {
    const Exprs p = arguments[0].elements;
    Expr left = arguments[1].elements[0];
    requireSomeWeight(signature.name, p);
    requireCounts(relation, p, left);
    std::vector<std::size_t> order;
    for (const bool observed : {true, false}) {
      for (std::size_t i = 0; i < p.size(); ++i) {
        if (relation.observed(i).has_value() == observed) order.push_back(i);
      }
    }
    const std::vector<Expr> totals = totalsOnwards(mapped(order, [&](std::size_t i) { return p[i]; }));
    std::vector<Expr> x(p.size());
    for (std::size_t k = 0; k + 1 < p.size(); ++k) {
      const std::size_t i = order[k];
      x[i] = relation.random(i, {&shareDistribution, {p[i], totals[k + 1], totals[k], left}});
      left = left - x[i];
    }
    x[order.back()] = computedElement(relation, order.back(), left);
    return x;
  }
};

inline constexpr NamedDistribution multinomial{.signature = MultinomialLaw::signature,
                                               .expand = MultinomialLaw::expand};

}  // namespace ideal::language
