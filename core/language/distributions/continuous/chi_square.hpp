#pragma once

#include "language/distributions/continuous/gamma.hpp"

namespace ideal::language {

struct ChiSquareLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"k", message<"roleFreedom">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dchisqr",
                                       .alias = "dchisq",
                                       .parameters = parameters,
                                       .values = "x > 0",
                                       .formula = "dgamma(k / 2, 1 / 2)"};
  static constexpr Interval values{0, infinity};

  static Expr logDensity(const Expr& x, const Expr& k) { return GammaLaw::logDensity(x, 0.5 * k, 0.5); }
  static Expr logTail(Tail tail, const Expr& x, const Expr& k) { return GammaLaw::logTail(tail, x, 0.5 * k, 0.5); }
  static double draw(Rng& rng, double k) { return GammaLaw::draw(rng, k / 2, 0.5); }
};

}  // namespace ideal::language
