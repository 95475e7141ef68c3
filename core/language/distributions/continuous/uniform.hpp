#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct UniformLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"a", message<"roleLowerEnd">, LawDomain::real},
      {"b", message<"roleUpperEnd">, LawDomain::real},
  });
  static constexpr Signature signature{
      .name = "dunif", .parameters = parameters, .values = "a ≤ x ≤ b", .formula = "1 / (b − a)"};

  static Bounds support(const Expr& a, const Expr& b) { return {.lower = a, .upper = b}; }
  static Expr logDensity(const Expr& /*x*/, const Expr& a, const Expr& b) { return -log(b - a); }
  static Expr logTail(Tail tail, const Expr& x, const Expr& a, const Expr& b) {
    return sumOf({{log(tail == Tail::lower ? x - a : b - x)}, {-1, log(b - a)}});
  }
  static double quantile(Tail tail, double logChance, double a, double b) {
    return (tail == Tail::lower ? a : b) + mirrored(tail, std::exp(logChance) * (b - a));
  }
  static double draw(Rng& rng, double a, double b) { return a < b ? std::lerp(a, b, rng.uniform()) : notANumber; }
  static void check(const Expr& a, const Expr& b) {
    require<"uniformEndsReversed">(a.range()[0] < b.range()[1], a.range()[0], b.range()[1]);
  }
};

}  // namespace ideal::language
