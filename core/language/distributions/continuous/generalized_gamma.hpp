#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct GeneralizedGammaLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"r", message<"roleShape">, LawDomain::positive},
      {"lambda", message<"roleRate">, LawDomain::positive},
      {"b", message<"rolePower">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dgen.gamma",
                                       .alias = "dgengamma",
                                       .parameters = parameters,
                                       .values = "x > 0",
                                       .formula = "b lambda^(b r) x^(b r − 1) exp(−(lambda x)^b) / Γ(r)"};
  static constexpr Interval values{0, infinity};

  static Expr logDensity(const Expr& x, const Expr& r, const Expr& lambda, const Expr& b) {
    return sumOf({{log(b)}, {b * r, log(lambda)}, {b * r - 1, log(x)}, {-1, pow(lambda * x, b)}, {-1, logGamma(r)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& r, const Expr& lambda, const Expr& b) {
    return logGammaTail(tail, r, pow(lambda * x, b));
  }
  static double draw(Rng& rng, double r, double lambda, double b) {
    return keptPositive(std::exp(drawLogGamma(rng, r) / b) / lambda);
  }
};

}  // namespace ideal::language
