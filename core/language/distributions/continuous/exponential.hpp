#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct ExponentialLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"lambda", message<"roleRate">, LawDomain::positive},
  });
  static constexpr Signature signature{
      .name = "dexp", .parameters = parameters, .values = "x ≥ 0", .formula = "lambda exp(−lambda x)"};
  static constexpr Interval values{0, infinity};

  static Expr logDensity(const Expr& x, const Expr& lambda) { return sumOf({{log(lambda)}, {-x, lambda}}); }
  static Expr logTail(Tail tail, const Expr& x, const Expr& lambda) { return fromUpperTail(tail, -x * lambda); }
  static double quantile(Tail tail, double logChance, double lambda) { return -toUpperTail(tail, logChance) / lambda; }
  static double draw(Rng& rng, double lambda) { return keptPositive(drawExponential(rng) / lambda); }
};

}  // namespace ideal::language
