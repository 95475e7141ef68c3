#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct VarianceRatioLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"n", message<"roleFirstFreedom">, LawDomain::positive},
      {"m", message<"roleSecondFreedom">, LawDomain::positive},
  });
  static constexpr Signature signature{
      .name = "df",
      .parameters = parameters,
      .values = "x > 0",
      .formula = "(n / m)^(n / 2) x^(n / 2 − 1) (1 + n x / m)^(−(n + m) / 2) / B(n / 2, m / 2)"};
  static constexpr Interval values{0, infinity};

  static Expr logDensity(const Expr& x, const Expr& n, const Expr& m) {
    const Expr ratio = n / m;
    const Expr a = 0.5 * n;
    const Expr b = 0.5 * m;
    return sumOf({{a, log(ratio)}, {a - 1, log(x)}, {-a - b, log1p(ratio * x)}, {-1, logBeta(a, b)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& n, const Expr& m) {
    const Expr logOdds = log(n / m * x);
    const Expr a = 0.5 * (tail == Tail::lower ? n : m);
    const Expr b = 0.5 * (tail == Tail::lower ? m : n);
    return logBetaTail(Tail::lower, a, b, logistic(mirrored(tail, logOdds)));
  }
  static double draw(Rng& rng, double n, double m) {
    const double above = drawLogGamma(rng, n / 2);
    return keptPositive(std::exp(above - drawLogGamma(rng, m / 2)) * m / n);
  }
};

}  // namespace ideal::language
