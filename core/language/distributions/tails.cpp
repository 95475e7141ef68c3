#include "language/distributions/tails.hpp"

#include "language/distributions/catalogue.hpp"
#include "language/distributions/formulas/rounding.hpp"
#include "language/distributions/formulas/searches.hpp"
#include "language/distributions/formulas/special_functions.hpp"
#include "language/distributions/scalar_distribution.hpp"
#include "language/expression/kernels.hpp"

namespace ideal::language {
namespace {

/// The arguments are the distribution's place, the chance and the parameters.
struct Quantile {
  static constexpr int arity = 0;
  static constexpr int cost = 2000;
  static double value(Numbers all) {
    const ScalarDistribution& distribution = distributionAt(all[0]);
    const double chance = all[1];
    const Numbers parameters = all.subspan(2);
    if (std::isnan(chance) || chance < 0 || chance > 1 || !areValid(distribution, parameters)) return notANumber;
    const auto [lower, upper] = distribution.supportAt(std::vector<Expr>(parameters.begin(), parameters.end()));
    if (chance == 0 || chance == 1) return (chance == 0 ? lower : upper).number();
    // Rounding must not carry a count past the one whose CDF this is.
    const double sought = distribution.discrete ? chance * (1 - 1e-13) : chance;
    return quantileWithin(distribution, parameters, sought < 0.5 ? Tail::lower : Tail::upper,
                          std::log(std::min(sought, 1 - sought)), {lower.number(), upper.number()});
  }
};

struct DiscreteQuantile : Quantile {
  static constexpr Response response = Response::stepped;
  static constexpr Whole whole = Whole::always;
};

constexpr Primitive continuousQuantile = primitiveOf<Quantile>("quantile");
constexpr Primitive discreteQuantile = primitiveOf<DiscreteQuantile>("discreteQuantile");

bool isNeverAbove(const Expr& x, const Expr& y) { return x.isSame(y) || x.range()[1] <= y.range()[0]; }

}  // namespace

Expr logTail(const ScalarDistribution& distribution, Exprs parameters, Tail tail, const Expr& x) {
  const Bounds support = distribution.supportAt(parameters);
  const Expr at = distribution.discrete ? floor(x) : x;
  const Expr start = distribution.discrete ? support.lower - 1 : support.lower;
  if (isNeverAbove(at, start)) return tail == Tail::lower ? -infinity : 0;
  if (isNeverAbove(support.upper, at)) return tail == Tail::lower ? 0 : -infinity;
  return distribution.logTail(tail, min(max(at, start), support.upper), parameters);
}

Expr logMassWithin(const ScalarDistribution& distribution, Exprs parameters, const Bounds& within) {
  const Bounds support = distribution.supportAt(parameters);
  const auto tail = [&](Tail side, const Expr& x) { return logTail(distribution, parameters, side, x); };
  if (isNeverAbove(within.lower, support.lower)) return tail(Tail::lower, within.upper);
  const Expr from = distribution.discrete ? ceil(within.lower) - 1 : within.lower;
  if (isNeverAbove(support.upper, within.upper)) return tail(Tail::upper, from);
  if (distribution.logMassBetween != nullptr)
    return distribution.logMassBetween(max(from, support.lower), max(within.upper, support.lower), parameters);
  return logMassFromTails({tail(Tail::lower, from), tail(Tail::lower, within.upper), tail(Tail::upper, within.upper),
                           tail(Tail::upper, from)});
}

double quantileWithin(const ScalarDistribution& distribution, Numbers parameters, Tail tail, double logChance,
                      Interval within) {
  if (!(within[0] <= within[1])) return notANumber;
  if (distribution.quantile != nullptr)
    return std::clamp(distribution.quantile(tail, logChance, parameters), within[0], within[1]);
  const std::vector<Expr> constants(parameters.begin(), parameters.end());
  const auto excess = [&](double x) {
    return mirrored(tail, logTail(distribution, constants, tail, x).number() - logChance);
  };
  return distribution.discrete ? firstCountReaching(excess, within)
                               : rootOfRising(excess, within, 1e-14 * std::abs(logChance));
}

Expr quantile(const Law& law, const Expr& chance) {
  std::vector<Expr> arguments{placeOf(*law.distribution), chance};
  arguments.append_range(law.parameters);
  return call(isDiscrete(law) ? discreteQuantile : continuousQuantile, arguments);
}

bool areValid(const ScalarDistribution& distribution, Numbers parameters) {
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!contains(distribution.signature.parameter(i).domain, parameters[i])) return false;
  }
  return true;
}

Expr logValidity(const Law& law) {
  std::vector<Expr> terms;
  terms.reserve(law.parameters.size());
  for (const Expr& parameter : law.parameters)
    terms.push_back(logValidity(parameter, law.distribution->signature.parameter(terms.size()).domain));
  return sum(terms);
}

}  // namespace ideal::language
