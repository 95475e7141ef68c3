#include "language/distributions/signature.hpp"

#include "language/distributions/formulas/rounding.hpp"
#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "math/require.hpp"

namespace ideal::language {
namespace {

/// A computed chance, such as a difference of two CDFs, can stray this far by rounding alone.
constexpr double roundingSlack = 1e-11;

Interval closureOf(LawDomain domain) {
  switch (domain) {
    case LawDomain::positive:
    case LawDomain::count:
      return {0, infinity};
    case LawDomain::nonNegative:
      return {-roundingSlack, infinity};
    case LawDomain::chance:
    case LawDomain::positiveChance:
      return {-roundingSlack, 1 + roundingSlack};
    case LawDomain::fraction:
      return {0, 1};
    default:
      return {-infinity, infinity};
  }
}

bool needsWhole(LawDomain domain) { return domain == LawDomain::count || domain == LawDomain::whole; }

}  // namespace

std::string Signature::usage() const {
  return std::string(name) + "(" +
         withCommas(mapped(parameters, [](const LawParameter& one) { return std::string(one.symbol); })) + ")";
}

Message describe(LawDomain domain) {
  switch (domain) {
    case LawDomain::positive:
      return message<"domainPositive">();
    case LawDomain::nonNegative:
      return message<"domainNonNegative">();
    case LawDomain::chance:
      return message<"domainChance">();
    case LawDomain::positiveChance:
      return message<"domainPositiveChance">();
    case LawDomain::fraction:
      return message<"domainFraction">();
    case LawDomain::count:
      return message<"domainCount">();
    case LawDomain::whole:
      return message<"domainWhole">();
    case LawDomain::positiveDefinite:
      return message<"domainPositiveDefinite">();
    default:
      return message<"domainReal">();
  }
}

bool contains(LawDomain domain, double value) {
  if (!std::isfinite(value)) return domain == LawDomain::extended && !std::isnan(value);
  if (domain == LawDomain::positive) return value > 0;
  if (domain == LawDomain::fraction) return value > 0 && value < 1;
  if (domain == LawDomain::positiveChance && value <= 0) return false;
  const auto [lower, upper] = closureOf(domain);
  return value >= lower && value <= upper && (!needsWhole(domain) || isWholeNumber(value));
}

Expr logValidity(const Expr& value, LawDomain domain) {
  if (value.isConstant()) return contains(domain, value.number()) ? 0 : -infinity;
  const Expr inside = logValidity(value, closureOf(domain));
  return needsWhole(domain) && !value.isWhole() ? inside + logIndicator(wholeness(value)) : inside;
}

void requireValid(const Signature& signature, std::size_t place, const Expr& argument) {
  const LawParameter& parameter = signature.parameter(place);
  if (!argument.isConstant()) {
    if (needsWhole(parameter.domain) && argument.isSmooth() && !argument.isWhole())
      refuse<"parameterNotDiscrete">(signature.name, parameter.role());
    return;
  }
  const double value = argument.number();
  if (contains(parameter.domain, value)) return;
  require<"parameterNotFinite">(std::isfinite(value), signature.name, parameter.role());
  refuse<"parameterInvalid">(signature.name, parameter.role(), describe(parameter.domain), value, signature.usage());
}

void requireSomeWeight(std::string_view name, Exprs weights) {
  require<"weightsAllZero">(!std::ranges::all_of(weights, [](const Expr& weight) { return weight.is(0); }), name);
}

std::vector<Expr> elementsOf(std::span<const ExprArray> arrays) {
  std::vector<Expr> elements;
  elements.reserve(arrays.size());
  for (const ExprArray& array : arrays) elements.append_range(array.elements);
  return elements;
}

std::vector<int> squeezed(std::vector<int> dimensions) {
  std::erase(dimensions, 1);
  return dimensions;
}

Message describeDimensions(const std::vector<int>& dimensions) {
  if (dimensions.empty()) return message<"extentScalar">();
  if (dimensions.size() == 1) return message<"extentVector">(dimensions[0]);
  std::string lengths;
  for (const int length : dimensions) lengths += (lengths.empty() ? "" : " × ") + toString(length);
  return message<"extentArray">(lengths);
}

}  // namespace ideal::language
