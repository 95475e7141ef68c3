#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct GammaLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"r", message<"roleShape">, LawDomain::positive},
      {"lambda", message<"roleRate">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dgamma",
                                       .parameters = parameters,
                                       .values = "x > 0",
                                       .formula = "lambda^r x^(r − 1) exp(−lambda x) / Γ(r)"};
  static constexpr Interval values{0, infinity};

  static Expr logDensity(const Expr& x, const Expr& r, const Expr& lambda) {
    return sumOf({{r, log(lambda)}, {r - 1, log(x)}, {-lambda, x}, {-1, logGamma(r)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& r, const Expr& lambda) {
    return logGammaTail(tail, r, lambda * x);
  }
  static double draw(Rng& rng, double r, double lambda) {
    return keptPositive(r < 1 ? std::exp(drawLogGamma(rng, r) - std::log(lambda)) : drawGamma(rng, r) / lambda);
  }
  static void checkValue(double x, const Expr& r, const Expr& /*lambda*/) {
    require<"observedAtEnd">(x != 0 || r.is(1), x, signature.name);
  }
};

}  // namespace ideal::language
