#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct PoissonLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"lambda", message<"roleMean">, LawDomain::nonNegative},
  });
  static constexpr Signature signature{
      .name = "dpois", .parameters = parameters, .values = "0, 1, 2, …", .formula = "exp(−lambda) lambda^x / x!"};
  static constexpr bool discrete = true;
  static constexpr Interval values{0, infinity};

  static Expr logDensity(const Expr& x, const Expr& lambda) {
    return sumOf({{x, log(lambda)}, {-1, lambda}, {-1, logGamma(x + 1)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& lambda) {
    return logGammaTail(opposite(tail), x + 1, lambda);
  }
  static double draw(Rng& rng, double lambda) { return drawCount(rng, lambda); }
};

}  // namespace ideal::language
