#include "language/distributions/law.hpp"

#include "language/distributions/formulas/rounding.hpp"
#include "language/distributions/named_distribution.hpp"
#include "language/distributions/scalar_distribution.hpp"
#include "language/distributions/tails.hpp"
#include "language/expression/linear_form.hpp"

namespace ideal::language {
namespace {

Bounds overlap(const Bounds& a, const Bounds& b) {
  return {.lower = max(a.lower, b.lower), .upper = min(a.upper, b.upper)};
}

/// Each must hold for `x` to be a value of the law.
std::array<Expr, 3> conditionsOn(const Law& law, const Expr& x) {
  if (law.distribution->circular && law.truncation.isEverything()) return {1, 1, 1};
  const auto [lower, upper] = supportOf(law);
  return {lessOrEqual(lower, x), lessOrEqual(x, upper), isDiscrete(law) ? wholeness(x) : 1};
}

}  // namespace

std::string_view nameOf(const Law& law) { return law.distribution->signature.name; }

bool isDiscrete(const Law& law) { return law.distribution->discrete; }

Bounds supportOf(const Law& law) {
  const Bounds whole = law.distribution->supportAt(law.parameters);
  if (law.truncation.isEverything()) return whole;
  const auto& [lower, upper] = law.truncation;
  return overlap(whole, isDiscrete(law) ? Bounds{.lower = ceil(lower), .upper = floor(upper)} : law.truncation);
}

Expr logDensity(const Law& law, const Expr& x) {
  const ScalarDistribution& distribution = *law.distribution;
  LinearForm rest;
  for (std::size_t i = 0; i < law.parameters.size(); ++i) {
    const LawDomain domain = distribution.signature.parameter(i).domain;
    if (domain != LawDomain::positive || law.parameters[i].isConstant())
      rest.add(logValidity(law.parameters[i], domain));
  }
  if (!law.truncation.isEverything()) {
    const Expr kept = logMassWithin(distribution, law.parameters, law.truncation);
    if (kept.is(-infinity)) return -infinity;
    rest.add(kept, -1);
  }
  const Expr density = distribution.logDensity(x, law.parameters);
  return rest.offset() == 0 && rest.terms().empty() ? density : rest.add(density).sum();
}

Expr logAllowed(const Law& law, const Expr& x) {
  LinearForm terms;
  for (const Expr& condition : conditionsOn(law, x)) {
    if (!condition.is(1)) terms.add(logIndicator(condition));
  }
  return terms.sum();
}

Expr logDensityAnywhere(const Law& law, const Expr& x) {
  const auto [aboveLower, belowUpper, whole] = conditionsOn(law, x);
  return ifElse(aboveLower * belowUpper * whole, logDensity(law, x), -infinity);
}

Expr logMass(const Law& law, const Bounds& within) {
  const auto mass = [&](const Bounds& bounds) { return logMassWithin(*law.distribution, law.parameters, bounds); };
  const Expr share = sumOf({{mass(overlap(within, law.truncation))}, {-1, mass(law.truncation)}});
  return share.is(0) ? share : sumOf({{share}, {logValidity(law)}});
}

}  // namespace ideal::language
