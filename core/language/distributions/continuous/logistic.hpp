#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct LogisticLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"mu", message<"roleMean">, LawDomain::real},
      {"tau", message<"roleRate">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dlogis",
                                       .parameters = parameters,
                                       .values = "−∞ < x < ∞",
                                       .formula = "tau exp(z) / (1 + exp(z))², z = tau (x − mu)"};

  static Expr logDensity(const Expr& x, const Expr& mu, const Expr& tau) {
    const Expr z = tau * (x - mu);
    return sumOf({{log(tau)}, {z}, {-2, softplus(z)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& mu, const Expr& tau) {
    return -softplus(tau * mirrored(tail, mu - x));
  }
  static double draw(Rng& rng, double mu, double tau) {
    const double chance = rng.uniform();
    return mu + std::log(chance / (1 - chance)) / tau;
  }
};

}  // namespace ideal::language
