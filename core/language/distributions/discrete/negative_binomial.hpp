#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct NegativeBinomialLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"p", message<"roleChance">, LawDomain::positiveChance},
      {"r", message<"roleSize">, LawDomain::nonNegative},
  });
  static constexpr Signature signature{.name = "dnegbin",
                                       .alias = "dnbinom",
                                       .parameters = parameters,
                                       .values = "0, 1, 2, …",
                                       .formula = "C(x + r − 1, x) p^r (1 − p)^x"};
  static constexpr bool discrete = true;
  static constexpr Interval values{0, infinity};

  static Expr logDensity(const Expr& x, const Expr& p, const Expr& r) {
    // With no failures there is one arrangement, even at a size of 0.
    const Expr logWays = sumOf({{logGamma(x + r)}, {-1, logGamma(r)}, {-1, logGamma(x + 1)}});
    return sumOf({{r, log(p)}, {x, logComplement(p)}, {less(0, x), logWays}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& p, const Expr& r) { return logBetaTail(tail, r, x + 1, p); }
  static double draw(Rng& rng, double p, double r) {
    return r <= 0 ? 0 : drawCount(rng, drawGamma(rng, r) * (1 - p) / p);
  }
};

}  // namespace ideal::language
