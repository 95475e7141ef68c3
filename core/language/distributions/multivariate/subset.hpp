#pragma once

#include "language/distributions/catalogue.hpp"
#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

/// Sampling without replacement, where a subset's chance is in proportion to the product of its weights.
struct SubsetLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"p", message<"roleWeights">, LawDomain::positive, Extent::vector},
      {"n", message<"roleSize">, LawDomain::count},
  });
  static constexpr Signature signature{.name = "dsample",
                                       .parameters = parameters,
                                       .values = "x[i] = 0, 1, sum(x) = n",
                                       .formula = "∝ ∏ p[i]^x[i]",
                                       .gives = Extent::vector};
  static constexpr double mostChances = 2e5;

  /// The chance that each item is taken, for each number that is still to take (Chen, Dempster and Liu 1994).
  static std::vector<std::vector<Expr>> chancesOf(Exprs p, std::size_t most) {
    std::vector<std::vector<Expr>> chances(p.size(), std::vector<Expr>(most + 1));
    // The total weight of the subsets of each size, among the later items.
    std::vector<Expr> logTotals(most + 1, -infinity);
    logTotals[0] = 0;
    for (std::size_t i = p.size(); i-- > 0;) {
      const std::size_t later = p.size() - 1 - i;
      for (std::size_t size = most; size > 0; --size) {
        const Expr logTaking = sumOf({{log(p[i])}, {logTotals[size - 1]}});
        chances[i][size] = size > later ? 1 : logistic(logTaking - logTotals[size]);
        logTotals[size] = logSumExp(std::array{logTaking, logTotals[size]});
      }
    }
    return chances;
  }

  static std::vector<Expr> expand(Arguments arguments, Relation& relation) {
    const Exprs p = arguments[0].elements;
    Expr left = arguments[1].elements[0];
    require<"sampleTooLarge">(left.range()[0] <= real(p.size()), left.range()[0], p.size());
    const double most = std::clamp(left.range()[1], 0.0, real(p.size()));
    require<"sampleTooIntricate">(most * real(p.size()) <= mostChances, mostChances);
    const std::vector<Expr> observed = wholeObservation(signature.name, relation, p.size());
    for (std::size_t i = 0; i < observed.size(); ++i)
      require<"elementNotBinary">(observed[i].is(0) || observed[i].is(1), i + 1, observed[i].number());
    if (!observed.empty() && left.isConstant())
      require<"countsDontAddUp">(sum(observed).isSame(left), sum(observed).number(), signature.name, left.number());

    const auto chances = chancesOf(p, static_cast<std::size_t>(most));
    std::vector<Expr> x;
    for (std::size_t i = 0; i + 1 < p.size(); ++i) {
      x.push_back(relation.random(i, {&bernoulliDistribution, {select(left, 0, chances[i])}}));
      left = left - x[i];
    }
    x.push_back(computedElement(relation, x.size(), left));
    return x;
  }
};

inline constexpr NamedDistribution subset{.signature = SubsetLaw::signature, .expand = SubsetLaw::expand};

}  // namespace ideal::language
