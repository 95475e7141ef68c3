#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct BetaLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"a", message<"roleFirstShape">, LawDomain::positive},
      {"b", message<"roleSecondShape">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dbeta",
                                       .parameters = parameters,
                                       .values = "0 < x < 1",
                                       .formula = "x^(a − 1) (1 − x)^(b − 1) / B(a, b)"};
  static constexpr Interval values{0, 1};

  static Expr logDensity(const Expr& x, const Expr& a, const Expr& b) {
    return sumOf({{a - 1, log(x)}, {b - 1, logComplement(x)}, {-1, logBeta(a, b)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& a, const Expr& b) { return logBetaTail(tail, a, b, x); }
  static double draw(Rng& rng, double a, double b) { return drawBeta(rng, a, b); }
  static void checkValue(double x, const Expr& a, const Expr& b) {
    require<"observedAtEnd">((x != 0 || a.is(1)) && (x != 1 || b.is(1)), x, signature.name);
  }
};

}  // namespace ideal::language
