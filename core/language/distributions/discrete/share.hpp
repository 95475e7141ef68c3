#pragma once

#include "language/distributions/discrete/binomial.hpp"

namespace ideal::language {

/// One category's share of the trials that a multinomial has left: a binomial whose chance is `weight / total`, where
/// `total` is `weight + rest`. The next category's total is this one's rest, so along the chain their logarithms
/// cancel.
struct ShareLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"weight", message<"roleWeights">, LawDomain::nonNegative},
      {"rest", message<"roleWeights">, LawDomain::nonNegative},
      {"total", message<"roleWeights">, LawDomain::real},
      {"n", message<"roleTrials">, LawDomain::count},
  });
  static constexpr Signature signature{.name = "dmulti", .parameters = parameters};
  static constexpr bool discrete = true;

  static Bounds support(const Expr& weight, const Expr& rest, const Expr& /*total*/, const Expr& n) {
    return {.lower = rest.is(0) ? n : 0, .upper = weight.is(0) ? 0 : n};
  }
  static Expr logDensity(const Expr& x, const Expr& weight, const Expr& rest, const Expr& total, const Expr& n) {
    return sumOf({{x, log(weight)}, {n - x, log(rest)}, {-n, log(total)}, {logChoose(n, x)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& weight, const Expr& /*rest*/, const Expr& total,
                      const Expr& n) {
    return BinomialLaw::logTail(tail, x, weight / total, n);
  }
  static double draw(Rng& rng, double weight, double rest, double /*total*/, double n) {
    return n == 0 ? 0 : drawBinomial(rng, weight / (weight + rest), n);
  }
};

}  // namespace ideal::language
