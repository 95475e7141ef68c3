#pragma once

#include "language/distributions/catalogue.hpp"
#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct DirichletLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"alpha", message<"roleWeights">, LawDomain::nonNegative, Extent::vector},
  });
  static constexpr Signature signature{.name = "ddirch",
                                       .alias = "ddirich",
                                       .parameters = parameters,
                                       .values = "x[i] ≥ 0, sum(x) = 1",
                                       .formula = "Γ(sum(alpha)) ∏ x[i]^(alpha[i] − 1) / Γ(alpha[i])",
                                       .gives = Extent::vector};
  /// Shares are often written to only two digits.
  static constexpr double tolerance = 0.02;

  static Expr logDensity(Exprs x, Arguments arguments) {
    const Exprs alpha = arguments[0].elements;
    requireSomeWeight(signature.name, alpha);
    std::vector<Expr> terms{logGamma(sum(alpha)), logValidity(sum(x), {1 - tolerance, 1 + tolerance})};
    for (std::size_t i = 0; i < x.size(); ++i) {
      terms.push_back(
          alpha[i].is(0)
              ? logValidity(x[i], {0, 0})
              : sumOf({{alpha[i] - 1, log(x[i])}, {-1, logGamma(alpha[i])}, {logValidity(x[i], {0, infinity})}}));
    }
    return sum(terms);
  }

  static void requireShares(Exprs x, Exprs alpha) {
    for (std::size_t i = 0; i < x.size(); ++i) {
      const double share = x[i].number();
      require<"elementHasNoWeight">(!alpha[i].is(0) || share == 0, i + 1, share);
      require<"shareNotPositive">(share > 0 || (share == 0 && (alpha[i].is(0) || alpha[i].is(1))), i + 1, share);
    }
    require<"sharesDontAddUp">(std::abs(sum(x).number() - 1) <= tolerance, sum(x).number());
  }

  /// Each element breaks a beta's share off what is left of a stick.
  static std::vector<Expr> expand(Arguments arguments, Relation& relation) {
    const Exprs alpha = arguments[0].elements;
    requireSomeWeight(signature.name, alpha);
    std::vector<Expr> x = wholeObservation(signature.name, relation, alpha.size());
    if (!x.empty()) {
      requireShares(x, alpha);
      relation.random(0, {&givenLogDensity, {logDensity(x, arguments)}});
      return x;
    }
    const std::vector<Expr> totals = totalsOnwards(alpha);
    Expr left = 1;
    for (std::size_t i = 0; i < alpha.size(); ++i) {
      Expr share = alpha[i].is(0) ? 0 : 1;
      if (!alpha[i].is(0) && !totals[i + 1].is(0))
        share = relation.auxiliary({&betaDistribution, {alpha[i], totals[i + 1]}});
      x.push_back(left * share);
      left = left * (1 - share);
    }
    return x;
  }
};

inline constexpr NamedDistribution dirichlet{
    .signature = DirichletLaw::signature, .expand = DirichletLaw::expand, .logDensity = DirichletLaw::logDensity};

}  // namespace ideal::language
