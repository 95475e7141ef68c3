// The laws that are only ever observed, and say something of their parameters.
#pragma once

#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct IntervalConstraintLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"t", message<"roleValue">, LawDomain::extended},
      {"lower", message<"roleLowerEnd">, LawDomain::extended},
      {"upper", message<"roleUpperEnd">, LawDomain::extended},
  });
  static constexpr Signature signature{.name = "dinterval", .parameters = parameters};

  static Expr logDensity(const Expr& /*x*/, const Expr& t, const Expr& lower, const Expr& upper) {
    return sumOf({{logIndicator(less(lower, t))}, {logIndicator(lessOrEqual(t, upper))}});
  }
};

struct EqualityConstraintLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({{"t", message<"roleValue">, LawDomain::extended}});
  static constexpr Signature signature{.name = "dsum", .parameters = parameters};

  static Expr logDensity(const Expr& x, const Expr& t) { return logIndicator(equal(t, x)); }
};

struct GivenDensityLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({{"t", message<"roleValue">, LawDomain::extended}});
  static constexpr Signature signature{.name = "logdensity", .parameters = parameters};

  static Expr logDensity(const Expr& /*x*/, const Expr& given) { return given; }
};

}  // namespace ideal::language
