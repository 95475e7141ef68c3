#pragma once

#include "language/distributions/discrete/binomial.hpp"
#include "language/distributions/formulas/single_peak.hpp"
#include "language/expression/kernels.hpp"

namespace ideal::language {

inline Expr logBetaBinomial(const Expr& x, const Expr& a, const Expr& b, const Expr& n) {
  return sumOf(
      {{logChoose(n, x)}, {logGamma(a + x)}, {logGamma(b + (n - x))}, {-1, logGamma(a + b + n)}, {-1, logBeta(a, b)}});
}

struct BetaBinomialMass {
  static constexpr int arity = 5;
  static constexpr int cost = 10000;
  static double value(double first, double last, double a, double b, double n) {
    return logSeries([=](double x) { return logBetaBinomial(x, a, b, n).number(); }, first, last);
  }
};

inline constexpr Primitive betaBinomialMass = primitiveOf<BetaBinomialMass>("logBetaBinomialMass");

struct BetaBinomialLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"a", message<"roleFirstShape">, LawDomain::positive},
      {"b", message<"roleSecondShape">, LawDomain::positive},
      {"n", message<"roleTrials">, LawDomain::count},
  });
  static constexpr Signature signature{.name = "dbetabin",
                                       .parameters = parameters,
                                       .values = "0, 1, …, n",
                                       .formula = "C(n, x) B(a + x, b + n − x) / B(a, b)"};
  static constexpr bool discrete = true;

  static Bounds support(const Expr& /*a*/, const Expr& /*b*/, const Expr& n) { return {.lower = 0, .upper = n}; }
  /// At either end, the terms that would rule out a negative shape cancel.
  static Expr logDensity(const Expr& x, const Expr& a, const Expr& b, const Expr& n) {
    return sumOf(
        {{logBetaBinomial(x, a, b, n)}, {logValidity(a, LawDomain::positive)}, {logValidity(b, LawDomain::positive)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& a, const Expr& b, const Expr& n) {
    return tail == Tail::lower ? call(betaBinomialMass, {0, x, a, b, n}) : call(betaBinomialMass, {x + 1, n, a, b, n});
  }
  static double draw(Rng& rng, double a, double b, double n) { return drawBinomial(rng, drawBeta(rng, a, b), n); }
  static void checkValue(double x, const Expr& /*a*/, const Expr& /*b*/, const Expr& n) {
    require<"observedAboveTrials">(x <= n.range()[1], x, signature.name, n.range()[1]);
  }
};

}  // namespace ideal::language
