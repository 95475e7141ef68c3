#pragma once

#include "language/distributions/continuous/normal.hpp"

namespace ideal::language {

struct LognormalLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"mu", message<"roleLogMean">, LawDomain::real},
      {"tau", message<"rolePrecision">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dlnorm",
                                       .parameters = parameters,
                                       .values = "x > 0",
                                       .formula = "√(tau / 2π) exp(−tau (ln x − mu)² / 2) / x"};
  static constexpr Interval values{0, infinity};

  static Expr logDensity(const Expr& x, const Expr& mu, const Expr& tau) {
    if (x.is(0)) return -infinity;
    return sumOf({{NormalLaw::logDensity(log(x), mu, tau)}, {-1, log(x)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& mu, const Expr& tau) {
    return NormalLaw::logTail(tail, log(x), mu, tau);
  }
  static Expr logMassBetween(const Expr& from, const Expr& to, const Expr& mu, const Expr& tau) {
    return NormalLaw::logMassBetween(log(from), log(to), mu, tau);
  }
  static double quantile(Tail tail, double logChance, double mu, double tau) {
    return std::exp(NormalLaw::quantile(tail, logChance, mu, tau));
  }
  static double draw(Rng& rng, double mu, double tau) { return keptPositive(std::exp(NormalLaw::draw(rng, mu, tau))); }
  static void checkValue(double x, const Expr& /*mu*/, const Expr& /*tau*/) {
    require<"observedAtEnd">(x != 0, x, signature.name);
  }
};

}  // namespace ideal::language
