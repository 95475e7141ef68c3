#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct WeibullLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"v", message<"roleShape">, LawDomain::positive},
      {"lambda", message<"roleRate">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dweib",
                                       .alias = "dweibull",
                                       .parameters = parameters,
                                       .values = "x > 0",
                                       .formula = "v lambda x^(v − 1) exp(−lambda x^v)"};
  static constexpr Interval values{0, infinity};

  static Expr hazardUpTo(const Expr& x, const Expr& v, const Expr& lambda) { return exp(v * log(x)) * lambda; }

  static Expr logDensity(const Expr& x, const Expr& v, const Expr& lambda) {
    return sumOf({{log(v)}, {log(lambda)}, {v - 1, log(x)}, {-1, hazardUpTo(x, v, lambda)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& v, const Expr& lambda) {
    return fromUpperTail(tail, -hazardUpTo(x, v, lambda));
  }
  static double quantile(Tail tail, double logChance, double v, double lambda) {
    return keptPositive(std::pow(-toUpperTail(tail, logChance) / lambda, 1 / v));
  }
  static double draw(Rng& rng, double v, double lambda) {
    return quantile(Tail::upper, -drawExponential(rng), v, lambda);
  }
  static void checkValue(double x, const Expr& v, const Expr& /*lambda*/) {
    require<"observedAtEnd">(x != 0 || v.is(1), x, signature.name);
  }
};

}  // namespace ideal::language
