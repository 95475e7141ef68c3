#pragma once

#include "language/distributions/catalogue.hpp"
#include "language/distributions/formulas/matrices.hpp"
#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct WishartLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"R", message<"roleScaleMatrix">, LawDomain::positiveDefinite, Extent::matrix},
      {"k", message<"roleFreedom">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dwish",
                                       .parameters = parameters,
                                       .values = "x = xᵀ ≻ 0",
                                       .formula = "∝ det(x)^((k − n − 1) / 2) exp(−trace(R x) / 2)",
                                       .gives = Extent::matrix};

  static Factors checkedFactors(Arguments arguments) {
    Factors factors = factorsOf(arguments[0].elements, signature.name);
    const double k = arguments[1].elements[0].range()[1];
    require<"wishartTooFewDegrees">(k > real(factors.lower.size) - 1, factors.lower.size, k);
    return factors;
  }

  static Expr logDensity(Exprs x, Arguments arguments) {
    const Factors scale = checkedFactors(arguments);
    const Expr halfK = 0.5 * arguments[1].elements[0];
    const double n = real(scale.lower.size);
    Expr logMultiGamma = n * (n - 1) / 4 * std::log(std::numbers::pi);
    for (std::size_t i = 0; i < scale.lower.size; ++i) logMultiGamma = logMultiGamma + logGamma(halfK - real(i) / 2);
    return sumOf({{halfK - (n + 1) / 2, logDeterminant(factorsOf(x, signature.name))},
                  {halfK, logDeterminant(scale) - n * std::numbers::ln2},
                  {-0.5, dot(arguments[0].elements, x)},
                  {-1, logMultiGamma}});
  }

  /// Bartlett's decomposition, with upper triangles. `dmnorm` factors a precision that way, so each of its conditional
  /// precisions then depends on only one of the chi-squares.
  static std::vector<Expr> expand(Arguments arguments, Relation& relation) {
    std::vector<Expr> observed = wholeObservation(signature.name, relation, arguments[0].elements.size());
    if (!observed.empty()) {
      relation.random(0, {&givenLogDensity, {logDensity(observed, arguments)}});
      return observed;
    }
    const auto [lower, diagonal] = checkedFactors(arguments);
    const std::size_t n = lower.size;
    requireFactorable(signature.name, n, false);
    const SquareMatrix unmixing = inverseTransposed(lower);
    SquareMatrix root{.size = n};
    for (std::size_t j = 0; j < n; ++j) {
      const Expr freedom = arguments[1].elements[0] - real(n - 1 - j);
      std::vector<Expr> column(j + 1);
      for (std::size_t i = 0; i <= j; ++i) {
        const Expr standard = i < j ? relation.auxiliary({&normalDistribution, {0, 1}})
                                    : sqrt(relation.auxiliary({&gammaDistribution, {0.5 * freedom, 0.5}}));
        column[i] = standard / sqrt(diagonal[i]);
      }
      for (std::size_t i = 0; i <= j; ++i) root(i, j) = dot(column, unmixing.row(i));
    }
    return weightedSquare(root, std::vector<Expr>(n, 1)).elements;
  }
};

inline constexpr NamedDistribution wishart{
    .signature = WishartLaw::signature, .expand = WishartLaw::expand, .logDensity = WishartLaw::logDensity};

}  // namespace ideal::language
