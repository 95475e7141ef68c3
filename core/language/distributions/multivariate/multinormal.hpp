// The multivariate normal and t, as chains in which each element is conditional on those before it.
#pragma once

#include "language/distributions/catalogue.hpp"
#include "language/distributions/formulas/matrices.hpp"
#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

/// Each element's mean and precision, given the earlier ones' distances from their own means.
struct Conditionals {
  /// The precision matrix is factored from its last row back, as Uᵀ D U. Row i of U then involves only the elements
  /// up to i.
  Conditionals(Exprs precision, std::string_view user)
      : factors_(factorsOf(precision, user, Elimination::fromLastRow)) {}

  Expr precision(std::size_t i) const { return factors_.diagonal[last() - i]; }
  Expr shift(Exprs distances) const {
    std::vector<Expr> row(distances.size());
    for (std::size_t j = 0; j < row.size(); ++j) row[j] = factors_.lower(last() - j, last() - row.size());
    return dot(row, distances);
  }

 private:
  std::size_t last() const { return factors_.diagonal.size() - 1; }

  Factors factors_;
};

inline std::vector<Expr> expandMultinormal(Arguments arguments, Relation& relation) {
  const Conditionals given(arguments[1].elements, "dmnorm");
  std::vector<Expr> x;
  std::vector<Expr> distances;
  for (const Expr& mu : arguments[0].elements) {
    const std::size_t i = x.size();
    x.push_back(relation.random(i, {&normalDistribution, {mu - given.shift(distances), given.precision(i)}}));
    distances.push_back(x[i] - mu);
  }
  return x;
}

inline std::vector<Expr> expandMultinormalByCovariance(Arguments arguments, Relation& relation) {
  const auto [lower, variances] = factorsOf(arguments[1].elements, "dmnorm.vcov");
  std::vector<Expr> x;
  std::vector<Expr> surprises;
  for (const Expr& mu : arguments[0].elements) {
    const std::size_t i = x.size();
    const Expr mean = mu + dot(surprises, lower.row(i));
    x.push_back(relation.random(i, {&normalDistribution, {mean, 1 / variances[i]}}));
    surprises.push_back(x[i] - mean);
  }
  return x;
}

/// Each element adds a degree of freedom, and widens the later ones as far as it was surprising (Ding 2016).
inline std::vector<Expr> expandMultivariateStudent(Arguments arguments, Relation& relation) {
  const Conditionals given(arguments[1].elements, "dmt");
  std::vector<Expr> x;
  std::vector<Expr> distances;
  Expr freedom = arguments[2].elements[0];
  Expr squares = freedom;
  for (const Expr& mu : arguments[0].elements) {
    const std::size_t i = x.size();
    const Expr mean = mu - given.shift(distances);
    const Expr narrowing = i == 0 ? 1 : freedom / squares;
    x.push_back(relation.random(i, {&studentDistribution, {mean, given.precision(i) * narrowing, freedom}}));
    distances.push_back(x[i] - mu);
    squares = squares + scaledSquare(x[i] - mean, given.precision(i));
    freedom = freedom + 1;
  }
  return x;
}

inline constexpr auto multivariateStudentParameters = std::to_array<LawParameter>({
    {"mu", message<"roleCentre">, LawDomain::real, Extent::vector},
    {"Omega", message<"rolePrecisionMatrix">, LawDomain::positiveDefinite, Extent::matrix},
    {"k", message<"roleFreedom">, LawDomain::positive},
});
inline constexpr auto multinormalParameters = std::to_array<LawParameter>({
    {"mu", message<"roleMean">, LawDomain::real, Extent::vector},
    {"Omega", message<"rolePrecisionMatrix">, LawDomain::positiveDefinite, Extent::matrix},
});
inline constexpr auto covarianceParameters = std::to_array<LawParameter>({
    {"mu", message<"roleMean">, LawDomain::real, Extent::vector},
    {"Sigma", message<"roleCovarianceMatrix">, LawDomain::positiveDefinite, Extent::matrix},
});

inline constexpr NamedDistribution multinormal{
    .signature = {.name = "dmnorm",
                  .parameters = multinormalParameters,
                  .values = "−∞ < x[i] < ∞",
                  .formula = "√det(Omega / 2π) exp(−(x − mu)ᵀ Omega (x − mu) / 2)",
                  .gives = Extent::vector},
    .expand = expandMultinormal};

inline constexpr NamedDistribution multinormalByCovariance{.signature = {.name = "dmnorm.vcov",
                                                                         .parameters = covarianceParameters,
                                                                         .values = "−∞ < x[i] < ∞",
                                                                         .formula = "dmnorm(mu, inverse(Sigma))",
                                                                         .gives = Extent::vector},
                                                           .expand = expandMultinormalByCovariance};

inline constexpr NamedDistribution multivariateStudent{
    .signature = {.name = "dmt",
                  .parameters = multivariateStudentParameters,
                  .values = "−∞ < x[i] < ∞",
                  .formula = "∝ (1 + (x − mu)ᵀ Omega (x − mu) / k)^(−(k + length(x)) / 2)",
                  .gives = Extent::vector},
    .expand = expandMultivariateStudent};

}  // namespace ideal::language
