// Values that are computed from an unknown, and that when observed confine it to an interval.
#pragma once

#include "language/distributions/formulas/rounding.hpp"
#include "language/distributions/named_distribution.hpp"
#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

inline std::vector<Expr> confine(Relation& relation, double observed, const Expr& t, const Expr& lower,
                                 const Expr& upper) {
  const bool possible = !less(lower, t).is(0) && !lessOrEqual(t, upper).is(0) && !less(lower, upper).is(0);
  require<"intervalImpossible">(possible, observed, lower.range()[0], upper.range()[1]);
  return {relation.random(0, {&intervalConstraint, {t, lower, upper}})};
}

struct IntervalLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"t", message<"roleValue">, LawDomain::extended},
      {"c", message<"roleCutpoints">, LawDomain::extended, Extent::vector},
  });
  static constexpr Signature signature{
      .name = "dinterval", .parameters = parameters, .values = "0, 1, …, length(c)", .formula = "c[x] < t ≤ c[x + 1]"};

  /// The value is the number of cutpoints before the first that `t` doesn't pass, even if they are out of order.
  static std::vector<Expr> expand(Arguments arguments, Relation& relation) {
    const Expr& t = arguments[0].elements[0];
    const Exprs cutpoints = arguments[1].elements;
    Expr highest = -infinity;
    const auto observed = relation.observed(0);
    if (!observed) {
      std::vector<Expr> passed;
      for (const Expr& cutpoint : cutpoints) {
        highest = max(highest, cutpoint);
        passed.push_back(less(highest, t));
      }
      return {sum(passed)};
    }
    require<"intervalOutOfRange">(contains(LawDomain::count, *observed) && *observed <= real(cutpoints.size()),
                                  cutpoints.size(), *observed);
    const auto passed = static_cast<std::size_t>(*observed);
    for (const Expr& cutpoint : cutpoints.first(passed)) highest = max(highest, cutpoint);
    return confine(relation, *observed, t, highest, passed < cutpoints.size() ? cutpoints[passed] : infinity);
  }
};

struct RoundingLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"t", message<"roleValue">, LawDomain::real},
      {"digits", message<"roleDigits">, LawDomain::whole},
  });
  static constexpr Signature signature{.name = "dround",
                                       .parameters = parameters,
                                       .values = "0, ±10^−digits, …",
                                       .formula = "abs(x − t) ≤ 10^−digits / 2"};

  static std::vector<Expr> expand(Arguments arguments, Relation& relation) {
    const Expr& t = arguments[0].elements[0];
    const Expr& digits = arguments[1].elements[0];
    // Only positive powers of 10 are exact.
    const Expr finer = pow(10, max(digits, 0));
    const Expr coarser = pow(10, max(-digits, 0));
    const auto observed = relation.observed(0);
    if (!observed || !digits.isConstant() || t.isConstant())
      return {computedElement(relation, 0, roundToEven(t * finer / coarser) * coarser / finer)};

    const double unit = coarser.number() / finer.number();
    const double steps = std::nearbyint(*observed / unit);
    require<"observedNotRounded">(std::abs(*observed / unit - steps) <= 1e-9 * (1 + std::abs(steps)), *observed, unit);
    Interval ends{(steps - 0.5) * unit, (steps + 0.5) * unit};
    // A half goes to the even side, which matters if `t` is discrete.
    double& moved = ends[isWholeNumber(steps / 2) ? 0 : 1];
    moved = std::nextafter(moved, -infinity);
    return confine(relation, *observed, t, ends[0], ends[1]);
  }
};

inline constexpr NamedDistribution intervalCensoring{.signature = IntervalLaw::signature,
                                                     .expand = IntervalLaw::expand};
inline constexpr NamedDistribution roundingCensoring{.signature = RoundingLaw::signature,
                                                     .expand = RoundingLaw::expand};

}  // namespace ideal::language
