#pragma once

#include "language/distributions/scalar_distribution.hpp"
#include "language/expression/kernels.hpp"

namespace ideal::language {

/// The logarithm of the CDF of Student's t.
struct StudentTail {
  static constexpr int arity = 2;
  static constexpr int cost = 600;
  static double value(double z, double k) {
    // Of the two equal forms, this takes the one whose point is not near 1.
    const double odds = z * z / k;
    const double logBoth = odds < 1 ? ideal::logBetaTail(Tail::upper, 0.5, k / 2, odds / (1 + odds))
                                    : ideal::logBetaTail(Tail::lower, k / 2, 0.5, 1 / (1 + odds));
    return z < 0 ? logBoth - std::numbers::ln2 : std::log1p(-0.5 * std::exp(logBoth));
  }
};

inline constexpr Primitive studentTail = primitiveOf<StudentTail>("logStudentTail");

struct StudentLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"mu", message<"roleCentre">, LawDomain::real},
      {"tau", message<"rolePrecision">, LawDomain::positive},
      {"k", message<"roleFreedom">, LawDomain::positive},
  });
  static constexpr Signature signature{
      .name = "dt",
      .parameters = parameters,
      .values = "−∞ < x < ∞",
      .formula = "√(tau / k) (1 + tau (x − mu)² / k)^(−(k + 1) / 2) / B(k / 2, 1 / 2)"};

  static Expr logDensity(const Expr& x, const Expr& mu, const Expr& tau, const Expr& k) {
    return sumOf({{0.5, log(tau)},
                  {-0.5, log(k)},
                  {-1, logBeta(0.5 * k, 0.5)},
                  {-0.5 * (k + 1), log1p(scaledSquare(x - mu, tau / k))}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& mu, const Expr& tau, const Expr& k) {
    if (x.isSame(mu)) return -std::numbers::ln2;
    return call(studentTail, {mirrored(tail, x - mu) * sqrt(tau), k});
  }
  /// One over the root of a chi-square that is divided by its degrees of freedom.
  static double drawSpread(Rng& rng, double k) {
    return keptPositive(std::exp(0.5 * (std::log(k / 2) - drawLogGamma(rng, k / 2))));
  }
  static double draw(Rng& rng, double mu, double tau, double k) {
    const double spread = drawSpread(rng, k);
    return mu + spread * rng.normal() / std::sqrt(tau);
  }
};

}  // namespace ideal::language
