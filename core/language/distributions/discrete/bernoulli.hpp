#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct BernoulliLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"p", message<"roleChance">, LawDomain::chance},
  });
  static constexpr Signature signature{
      .name = "dbern", .parameters = parameters, .values = "0, 1", .formula = "p^x (1 − p)^(1 − x)"};
  static constexpr bool discrete = true;
  static constexpr Interval values{0, 1};

  static Expr logDensity(const Expr& x, const Expr& p) {
    if (x.isConstant()) return x.is(0) ? logComplement(p) : log(p);
    return sumOf({{x, log(p)}, {1 - x, logComplement(p)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& p) {
    const std::array lower = std::to_array<Expr>({-infinity, logComplement(p), 0});
    const std::array upper = std::to_array<Expr>({0, log(p), -infinity});
    return select(x, -1, tail == Tail::lower ? lower : upper);
  }
  static double draw(Rng& rng, double p) { return rng.bernoulli(p) ? 1 : 0; }
  static void checkValue(double x, const Expr& /*p*/) { require<"observedNotBinary">(x == 0 || x == 1, x); }
};

}  // namespace ideal::language
