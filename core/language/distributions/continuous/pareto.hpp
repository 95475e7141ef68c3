#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct ParetoLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"alpha", message<"roleShape">, LawDomain::positive},
      {"c", message<"roleLowerEnd">, LawDomain::positive},
  });
  static constexpr Signature signature{
      .name = "dpar", .parameters = parameters, .values = "x ≥ c", .formula = "alpha c^alpha / x^(alpha + 1)"};

  static Bounds support(const Expr& /*alpha*/, const Expr& c) { return {.lower = c, .upper = infinity}; }
  static Expr logDensity(const Expr& x, const Expr& alpha, const Expr& c) {
    return sumOf({{log(alpha)}, {alpha, log(c)}, {-1 - alpha, log(x)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& alpha, const Expr& c) {
    return fromUpperTail(tail, alpha * sumOf({{log(c)}, {-1, log(x)}}));
  }
  static double draw(Rng& rng, double alpha, double c) {
    return keptPositive(c * std::exp(drawExponential(rng) / alpha));
  }
};

}  // namespace ideal::language
