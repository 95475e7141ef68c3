// A chi-square whose degrees of freedom are raised by twice a Poisson count.
#pragma once

#include "language/distributions/continuous/chi_square.hpp"
#include "language/distributions/formulas/single_peak.hpp"
#include "language/expression/kernels.hpp"

namespace ideal::language {

/// The first argument is 0 for the density, −1 for the lower tail and 1 for the upper.
struct ChiSquareMixture {
  static constexpr int arity = 4;
  static constexpr int cost = 5000;
  static double value(double side, double x, double k, double delta) {
    if (k <= 0 || x < 0 || std::isnan(k + x) || !std::isfinite(delta)) return notANumber;
    const auto component = [=](double count) {
      const double freedom = k + 2 * count;
      return (side == 0 ? ChiSquareLaw::logDensity(x, freedom)
                        : ChiSquareLaw::logTail(side < 0 ? Tail::lower : Tail::upper, x, freedom))
          .number();
    };
    return logPoissonMixture(delta / 2, component, 1 + delta + (side < 0 ? 0 : std::sqrt(delta * x)));
  }
};

inline constexpr Primitive chiSquareMixture = primitiveOf<ChiSquareMixture>("chiSquareMixture");

struct NoncentralChiSquareLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"k", message<"roleFreedom">, LawDomain::positive},
      {"delta", message<"roleNoncentrality">, LawDomain::nonNegative},
  });
  static constexpr Signature signature{.name = "dnchisqr",
                                       .alias = "dnchisq",
                                       .parameters = parameters,
                                       .values = "x > 0",
                                       .formula = "Σ dpois(j, delta / 2) dchisqr(x, k + 2 j)"};
  static constexpr Interval values{0, infinity};

  static Expr logDensity(const Expr& x, const Expr& k, const Expr& delta) {
    return call(chiSquareMixture, {0, x, k, delta});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& k, const Expr& delta) {
    return call(chiSquareMixture, {mirrored(tail, -1.0), x, k, delta});
  }
  static double draw(Rng& rng, double k, double delta) {
    return ChiSquareLaw::draw(rng, k + 2 * drawCount(rng, delta / 2));
  }
};

}  // namespace ideal::language
