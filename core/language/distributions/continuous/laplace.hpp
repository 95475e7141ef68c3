#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct LaplaceLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"mu", message<"roleMean">, LawDomain::real},
      {"tau", message<"roleRate">, LawDomain::positive},
  });
  static constexpr Signature signature{
      .name = "ddexp", .parameters = parameters, .values = "−∞ < x < ∞", .formula = "tau exp(−tau abs(x − mu)) / 2"};

  static Expr logDensity(const Expr& x, const Expr& mu, const Expr& tau) {
    return sumOf({{log(tau)}, {-tau, abs(x - mu)}, {-std::numbers::ln2}});
  }
  /// One expression for both halves, since a choice between them would look like a jump.
  static Expr logTail(Tail tail, const Expr& x, const Expr& mu, const Expr& tau) {
    const Expr z = tau * mirrored(tail, x - mu);
    const Expr below = min(z, 0);
    return below + log1p(-0.5 * exp(below - z));
  }
  static double draw(Rng& rng, double mu, double tau) {
    const double distance = drawExponential(rng) / tau;
    return rng.bernoulli(0.5) ? mu + distance : mu - distance;
  }
};

}  // namespace ideal::language
