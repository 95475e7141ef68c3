#include "language/distributions/relation.hpp"

#include "language/distributions/named_distribution.hpp"
#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {
namespace {

std::vector<int> dimensionsFor(Extent extent, int length) {
  if (extent == Extent::scalar || length == 1) return {};
  return std::vector<int>(extent == Extent::vector ? 1 : 2, length);
}

void requireValidArguments(const Signature& signature, Arguments arguments) {
  for (std::size_t place = 0; place < arguments.size(); ++place) {
    for (const Expr& element : arguments[place].elements) requireValid(signature, place, element);
  }
}

void requireRoom(const Law& law) {
  const auto& [lower, upper] = law.truncation;
  require<"truncationNotNumber">(!std::isnan(lower.range()[0]) && !std::isnan(upper.range()[0]));
  require<"truncationReversed">(lower.range()[0] <= upper.range()[1], lower.range()[0], upper.range()[1]);
  if (law.distribution->circular) {
    // A full turn may have been rounded up.
    const auto isOnCircle = [](const Expr& bound) { return bound.range()[0] >= 0 && bound.range()[1] <= 6.3; };
    require<"truncationOffCircle">(
        (lower.is(-infinity) || isOnCircle(lower)) && (upper.is(infinity) || isOnCircle(upper)), nameOf(law));
  }
  const Bounds left = supportOf(law);
  const double width = left.upper.range()[1] - left.lower.range()[0];
  require<"truncationLeavesNothing">(isDiscrete(law) ? width >= 0 : width > 0, nameOf(law),
                                     law.distribution->signature.values);
}

void requirePossible(const Law& law, double x) {
  const ScalarDistribution& distribution = *law.distribution;
  const std::string_view name = nameOf(law);
  require<"observedNotFinite">(std::isfinite(x), name);
  if (distribution.checkValue != nullptr) distribution.checkValue(x, law.parameters);
  require<"observedNotWhole">(!distribution.discrete || isWholeNumber(x), x, name);
  if (!distribution.circular || !law.truncation.isEverything()) {
    const auto [lower, upper] = distribution.supportAt(law.parameters);
    require<"observedBelowSupport">(x >= lower.range()[0], x, name, lower.range()[0]);
    require<"observedAboveSupport">(x <= upper.range()[1], x, name, upper.range()[1]);
  }
  require<"observedBelowTruncation">(x >= law.truncation.lower.range()[0], x, law.truncation.lower.range()[0]);
  require<"observedAboveTruncation">(x <= law.truncation.upper.range()[1], x, law.truncation.upper.range()[1]);
  if (areConstant(law.parameters))
    require<"observedHasNoChance">(!distribution.logDensity(x, law.parameters).is(-infinity), x, name);
}

/// Takes every element as given, and adds up the log densities of the laws.
class Scoring final : public Relation {
 public:
  explicit Scoring(Exprs x) : x_(x) {}

  std::optional<double> observed(std::size_t /*element*/) const override { return std::nullopt; }
  Expr random(std::size_t element, Law law) override {
    terms.push_back(logDensityAnywhere(law, x_[element]));
    return x_[element];
  }
  /// A distribution that has these gives its own log density, so this is never called.
  Expr auxiliary(Law /*law*/) override { return notANumber; }

  std::vector<Expr> terms;

 private:
  Exprs x_;
};

}  // namespace

std::vector<int> dimensionsOf(const NamedDistribution& distribution, Arguments arguments) {
  const Signature& signature = distribution.signature;
  if (distribution.dimensions != nullptr) return distribution.dimensions(arguments);
  if (arguments.size() != signature.parameters.size())
    refuse<"wrongArgumentCount">(signature.name, signature.parameters.size(), arguments.size(), signature.usage());
  int length = 0;
  for (std::size_t place = 0; place < arguments.size(); ++place) {
    const LawParameter& parameter = signature.parameters[place];
    const auto& [dimensions, elements] = arguments[place];
    if (elements.empty()) refuse<"parameterEmpty">(signature.name, parameter.role());
    if (length == 0 && parameter.extent != Extent::scalar)
      length = parameter.extent == Extent::matrix && !dimensions.empty() ? std::ranges::max(dimensions)
                                                                         : static_cast<int>(elements.size());
    const std::vector<int> needed = dimensionsFor(parameter.extent, length);
    if (parameter.extent == Extent::vector ? std::ssize(elements) != length : squeezed(dimensions) != needed)
      refuse<"parameterDimensions">(signature.name, parameter.role(), describeDimensions(needed),
                                    describeDimensions(dimensions));
  }
  return dimensionsFor(signature.gives, length);
}

Law checkedLaw(const ScalarDistribution& distribution, std::vector<Expr> parameters) {
  for (std::size_t place = 0; place < parameters.size(); ++place)
    requireValid(distribution.signature, place, parameters[place]);
  if (distribution.check != nullptr) distribution.check(parameters);
  return {.distribution = &distribution, .parameters = std::move(parameters)};
}

void requireConsistent(const Law& law, double x) {
  checkedLaw(*law.distribution, law.parameters);
  requirePossible(law, x);
}

std::vector<Expr> relate(const NamedDistribution& distribution, Arguments arguments, const Bounds& truncation,
                         Relation& relation) {
  dimensionsOf(distribution, arguments);
  if (distribution.scalar == nullptr) {
    require<"cannotTruncate">(truncation.isEverything(), distribution.signature.name);
    requireValidArguments(distribution.signature, arguments);
    return distribution.expand(arguments, relation);
  }
  Law law = checkedLaw(*distribution.scalar, elementsOf(arguments));
  law.truncation = truncation;
  if (!truncation.isEverything()) requireRoom(law);
  if (const auto x = relation.observed(0)) requirePossible(law, *x);
  return {relation.random(0, std::move(law))};
}

Expr logDensityAnywhere(const NamedDistribution& distribution, Exprs x, Arguments arguments) {
  if (distribution.logDensity != nullptr) {
    requireValidArguments(distribution.signature, arguments);
    return distribution.logDensity(x, arguments);
  }
  Scoring scoring(x);
  const std::vector<Expr> values = relate(distribution, arguments, {}, scoring);
  for (std::size_t i = 0; i < x.size(); ++i) {
    if (!values[i].isSame(x[i])) scoring.terms.push_back(logIndicator(equal(values[i], x[i])));
  }
  // What follows an impossible element may not be a number.
  if (std::ranges::any_of(scoring.terms, [](const Expr& term) { return term.is(-infinity); })) return -infinity;
  return sum(scoring.terms);
}

std::vector<Expr> wholeObservation(std::string_view name, const Relation& relation, std::size_t count) {
  std::vector<Expr> values;
  for (std::size_t i = 0; i < count; ++i) {
    if (const auto value = relation.observed(i)) values.emplace_back(*value);
  }
  require<"partlyObserved">(values.empty() || values.size() == count, name);
  return values;
}

Expr computedElement(Relation& relation, std::size_t element, const Expr& value) {
  const auto observed = relation.observed(element);
  if (!observed) return value;
  if (!value.isConstant())
    return relation.random(element, {.distribution = &equalityConstraint, .parameters = {value}});
  require<"observedDisagrees">(equal(value, *observed).is(1), *observed, value.number());
  return *observed;
}

}  // namespace ideal::language
