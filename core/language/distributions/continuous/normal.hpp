#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct NormalLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"mu", message<"roleMean">, LawDomain::real},
      {"tau", message<"rolePrecision">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dnorm",
                                       .parameters = parameters,
                                       .values = "−∞ < x < ∞",
                                       .formula = "√(tau / 2π) exp(−tau (x − mu)² / 2)"};

  static Expr logDensity(const Expr& x, const Expr& mu, const Expr& tau) {
    return sumOf({{0.5, log(tau)}, {-0.5, scaledSquare(x - mu, tau)}, {-logRootTwoPi}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& mu, const Expr& tau) {
    return logPhi(mirrored(tail, x - mu) * sqrt(tau));
  }
  static Expr logMassBetween(const Expr& from, const Expr& to, const Expr& mu, const Expr& tau) {
    const Expr lower = (from - mu) * sqrt(tau);
    return logNormalMass(lower, (to - mu) * sqrt(tau));
  }
  static double quantile(Tail tail, double logChance, double mu, double tau) {
    return mu + mirrored(tail, normalQuantileOfLog(logChance)) / std::sqrt(tau);
  }
  static double draw(Rng& rng, double mu, double tau) { return mu + rng.normal() / std::sqrt(tau); }
};

}  // namespace ideal::language
