// A normal over the root of a scaled chi-square. Its series cancel in one tail, so that root is integrated out instead.
#pragma once

#include "language/distributions/continuous/normal.hpp"
#include "language/distributions/continuous/student.hpp"
#include "language/distributions/formulas/single_peak.hpp"

namespace ideal::language {

/// The first argument is 0 for the density, and 1 for the CDF.
struct StudentMixture {
  static constexpr int arity = 4;
  static constexpr int cost = 20000;
  static double value(double cumulative, double z, double shift, double k) {
    if (!(k > 0) || std::isnan(z + shift)) return notANumber;
    const auto integrand = [=](double logRoot) {
      const double normal = z * std::exp(logRoot) - shift;
      return k * (logRoot - std::expm1(2 * logRoot) / 2) +
             (cumulative == 0 ? logRoot - normal * normal / 2 - logRootTwoPi : logPhi(normal).number());
    };
    const double logScale = std::numbers::ln2 + k / 2 * (std::log(k / 2) - 1) - ideal::logGamma(k / 2);
    return logScale + logIntegral(integrand, -std::log1p(std::abs(z)) - 40 - 40 / k, 20);
  }
};

inline constexpr Primitive studentMixture = primitiveOf<StudentMixture>("studentMixture");

struct NoncentralStudentLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"mu", message<"roleNoncentrality">, LawDomain::real},
      {"tau", message<"rolePrecision">, LawDomain::positive},
      {"k", message<"roleFreedom">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dnt",
                                       .parameters = parameters,
                                       .values = "−∞ < x < ∞",
                                       .formula = "x = u / √(v / k), u ~ dnorm(mu, tau), v ~ dchisqr(k)"};

  static Expr logDensity(const Expr& x, const Expr& mu, const Expr& tau, const Expr& k) {
    return sumOf({{0.5, log(tau)}, {call(studentMixture, {0, x * sqrt(tau), mu * sqrt(tau), k})}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& mu, const Expr& tau, const Expr& k) {
    const Expr scale = mirrored(tail, sqrt(tau));
    return call(studentMixture, {1, x * scale, mu * scale, k});
  }
  static double draw(Rng& rng, double mu, double tau, double k) {
    const double spread = StudentLaw::drawSpread(rng, k);
    return spread * NormalLaw::draw(rng, mu, tau);
  }
};

}  // namespace ideal::language
