#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct BinomialLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"p", message<"roleChance">, LawDomain::chance},
      {"n", message<"roleTrials">, LawDomain::count},
  });
  static constexpr Signature signature{.name = "dbin",
                                       .alias = "dbinom",
                                       .parameters = parameters,
                                       .values = "0, 1, …, n",
                                       .formula = "C(n, x) p^x (1 − p)^(n − x)"};
  static constexpr bool discrete = true;

  static Bounds support(const Expr& /*p*/, const Expr& n) { return {.lower = 0, .upper = n}; }
  static Expr logDensity(const Expr& x, const Expr& p, const Expr& n) {
    return sumOf({{x, log(p)}, {n - x, logComplement(p)}, {logChoose(n, x)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& p, const Expr& n) {
    const Expr failures = n - x;
    return logBetaTail(opposite(tail), x + 1, failures, p);
  }
  static double draw(Rng& rng, double p, double n) { return drawBinomial(rng, p, n); }
  static void checkValue(double x, const Expr& /*p*/, const Expr& n) {
    require<"observedAboveTrials">(x <= n.range()[1], x, signature.name, n.range()[1]);
  }
};

}  // namespace ideal::language
