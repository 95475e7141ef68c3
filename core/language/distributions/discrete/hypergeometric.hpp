// Fisher's noncentral hypergeometric: the first of two binomial counts, given their sum.
#pragma once

#include "language/distributions/formulas/searches.hpp"
#include "language/distributions/formulas/single_peak.hpp"
#include "language/distributions/scalar_distribution.hpp"
#include "language/expression/kernels.hpp"

namespace ideal::language {

inline Expr logHypergeometricWeight(const Expr& x, const Expr& n1, const Expr& n2, const Expr& m1, const Expr& psi) {
  return sumOf({{logChoose(n1, x)}, {logChoose(n2, m1 - x)}, {x, log(psi)}});
}

struct HypergeometricTotal {
  static constexpr int arity = 6;
  static constexpr int cost = 10000;
  static double value(double first, double last, double n1, double n2, double m1, double psi) {
    if (!(psi > 0) || !isWholeNumber(first) || !isWholeNumber(last)) return notANumber;
    return logSeries([=](double x) { return logHypergeometricWeight(x, n1, n2, m1, psi).number(); }, first, last);
  }
};

inline constexpr Primitive hypergeometricTotal = primitiveOf<HypergeometricTotal>("logHypergeometricTotal");

struct HypergeometricLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"n1", message<"roleFirstGroup">, LawDomain::count},
      {"n2", message<"roleSecondGroup">, LawDomain::count},
      {"m1", message<"roleDrawn">, LawDomain::count},
      {"psi", message<"roleOddsRatio">, LawDomain::positive},
  });
  static constexpr Signature signature{.name = "dhyper",
                                       .parameters = parameters,
                                       .values = "max(0, m1 − n2), …, min(n1, m1)",
                                       .formula = "∝ C(n1, x) C(n2, m1 − x) psi^x"};
  static constexpr bool discrete = true;
  /// Its sums take time in proportion to the root of this.
  static constexpr double mostItems = 1e9;

  static Bounds support(const Expr& n1, const Expr& n2, const Expr& m1, const Expr& /*psi*/) {
    return {.lower = max(m1 - n2, 0), .upper = min(n1, m1)};
  }
  static Expr logTotal(const Expr& n1, const Expr& n2, const Expr& m1, const Expr& psi) {
    if (psi.is(1)) return logChoose(n1 + n2, m1);
    const auto [first, last] = support(n1, n2, m1, psi);
    return call(hypergeometricTotal, {first, last, n1, n2, m1, psi});
  }
  static Expr logDensity(const Expr& x, const Expr& n1, const Expr& n2, const Expr& m1, const Expr& psi) {
    return sumOf({{logHypergeometricWeight(x, n1, n2, m1, psi)}, {-1, logTotal(n1, n2, m1, psi)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& n1, const Expr& n2, const Expr& m1, const Expr& psi) {
    const auto [first, last] = support(n1, n2, m1, psi);
    const bool lower = tail == Tail::lower;
    return sumOf({{call(hypergeometricTotal, {lower ? first : x + 1, lower ? x : last, n1, n2, m1, psi})},
                  {-1, logTotal(n1, n2, m1, psi)}});
  }
  /// Walks out from the mode, and lets each value replace the choice with its share of the weight so far.
  static double draw(Rng& rng, double n1, double n2, double m1, double psi) {
    if (n1 + n2 > mostItems || m1 > n1 + n2) return notANumber;
    const auto ratioAfter = [=](double x) { return (n1 - x) * (m1 - x) / ((x + 1) * (n2 - m1 + x + 1)) * psi; };
    const double mode =
        firstCountReaching([&](double x) { return 1 - ratioAfter(x); }, {std::max(m1 - n2, 0.0), std::min(n1, m1)});
    double chosen = mode;
    double total = 1;
    for (const double step : {-1, 1}) {
      // Past either end of the support, the weight is 0.
      for (double x = mode, weight = 1; weight > 1e-17;) {
        weight = step > 0 ? weight * ratioAfter(x) : weight / ratioAfter(x - 1);
        x += step;
        total += weight;
        if (rng.uniform() * total < weight) chosen = x;
      }
    }
    return chosen;
  }
  static void check(const Expr& n1, const Expr& n2, const Expr& m1, const Expr& /*psi*/) {
    const auto [fewest, most] = (n1 + n2).range();
    require<"groupsTooLarge">(fewest <= mostItems, mostItems);
    require<"drawnTooMany">(m1.range()[0] <= most, m1.range()[0], most);
  }
};

}  // namespace ideal::language
