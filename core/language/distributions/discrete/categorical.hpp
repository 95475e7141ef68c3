#pragma once

#include <numeric>

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct CategoricalLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"p", message<"roleWeights">, LawDomain::nonNegative, Extent::vector},
  });
  static constexpr Signature signature{
      .name = "dcat", .parameters = parameters, .values = "1, 2, …, length(p)", .formula = "p[x] / sum(p)"};
  static constexpr bool discrete = true;

  static Bounds support(Exprs p) { return {.lower = 1, .upper = real(p.size())}; }
  static Expr logDensity(const Expr& x, Exprs p) { return sumOf({{log(select(x, 1, p))}, {-1, log(sum(p))}}); }
  static Expr logTail(Tail tail, const Expr& x, Exprs p) {
    const bool upper = tail == Tail::upper;
    const std::vector<Expr> totals = upper ? totalsOnwards(p) : totalsOnwards(std::vector(p.rbegin(), p.rend()));
    return sumOf({{log(select(upper ? x : real(p.size()) - x, 0, totals))}, {-1, log(sum(p))}});
  }
  static double draw(Rng& rng, Numbers p) {
    const double point = rng.uniform() * std::accumulate(p.begin(), p.end(), 0.0);
    double passed = 0;
    for (std::size_t i = 0; i < p.size(); ++i) {
      passed += p[i];
      if (point < passed) return real(i + 1);
    }
    return notANumber;
  }
  static void check(Exprs p) { requireSomeWeight(signature.name, p); }
  static void checkValue(double x, Exprs p) {
    require<"categoryZero">(x != 0, p.size());
    require<"categoryOutOfRange">(x >= 1 && x <= real(p.size()), p.size(), x);
    require<"categoryHasNoWeight">(!select(x, 1, p).is(0), x);
  }
};

}  // namespace ideal::language
