#include "language/functions/functions.hpp"

#include <list>
#include <map>

#include "language/distributions/catalogue.hpp"
#include "language/distributions/scalar_distribution.hpp"
#include "language/distributions/tails.hpp"
#include "language/functions/named_function.hpp"

namespace ideal::language {
namespace {

using DerivedKind = DerivedFunction::Kind;

class FunctionIndex {
 public:
  FunctionIndex() {
    add(operatorFunctions());
    for (const FunctionFamily family : functionFamilies()) add(family);
    for (const NamedDistribution& distribution : namedDistributions()) {
      derive(distribution, distribution.signature.name);
      derive(distribution, distribution.signature.alias);
    }
  }

  std::map<std::string_view, NamedFunction> byName;

 private:
  void add(FunctionFamily family) {
    for (const NamedFunction& function : family) {
      byName.emplace(function.name, function);
      if (!function.alias.empty()) byName.emplace(function.alias, function);
    }
  }

  void derive(const NamedDistribution& distribution, std::string_view name) {
    const Signature& signature = distribution.signature;
    if (!name.starts_with('d') || signature.parameters[0].extent == Extent::any) return;
    const auto derived = [&](std::string prefix, std::string first, DerivedKind kind) {
      for (const LawParameter& parameter : signature.parameters) first.append(", ").append(parameter.symbol);
      const std::string_view full = texts_.emplace_back(std::move(prefix.append(name.substr(1))));
      byName.emplace(full, NamedFunction{.name = full,
                                         .arguments = texts_.emplace_back(std::move(first)),
                                         .body = DerivedFunction{.distribution = &distribution, .kind = kind}});
    };
    derived("logdensity.", "x", DerivedKind::logDensity);
    if (distribution.scalar == nullptr) return;
    derived("d", "x", DerivedKind::density);
    derived("p", "x", DerivedKind::cdf);
    derived("q", "chance", DerivedKind::quantile);
    // The Wiener module's own name for its log density.
    if (name == "dwiener") derived("dlog", "x", DerivedKind::logDensity);
  }

  std::list<std::string> texts_;
};

const std::map<std::string_view, NamedFunction>& functionsByName() {
  static const FunctionIndex index;
  return index.byName;
}

Expr applyDerived(const DerivedFunction& function, Exprs arguments) {
  const Expr& x = arguments[0];
  const Law law = checkedLaw(*function.distribution->scalar, {arguments.begin() + 1, arguments.end()});
  switch (function.kind) {
    case DerivedKind::density:
      return exp(logDensityAnywhere(law, x));
    case DerivedKind::logDensity:
      return logDensityAnywhere(law, x);
    case DerivedKind::cdf:
      // `log` keeps the digits of both tails of `phi`.
      if (law.distribution == &normalDistribution) return phi((x - arguments[1]) * sqrt(arguments[2]));
      return exp(logMass(law, {.lower = -infinity, .upper = x}));
    default:
      return quantile(law, x);
  }
}

bool takesScalars(const DerivedFunction& function) {
  const NamedDistribution& distribution = *function.distribution;
  return distribution.scalar != nullptr && distribution.signature.parameters[0].extent == Extent::scalar;
}

/// Where the distribution takes vectors or matrices.
Expr applyDerivedToArrays(const NamedFunction& named, const DerivedFunction& function, Arguments arguments) {
  const NamedDistribution& distribution = *function.distribution;
  const std::vector<int> needed = dimensionsOf(distribution, arguments.subspan(1));
  if (squeezed(arguments[0].dimensions) != needed)
    refuse<"firstArgumentDimensions">(named.name, describeDimensions(needed),
                                      describeDimensions(arguments[0].dimensions));
  return distribution.scalar != nullptr ? applyDerived(function, elementsOf(arguments))
                                        : logDensityAnywhere(distribution, arguments[0].elements, arguments.subspan(1));
}

/// A scalar goes with every element of the others.
ExprArray applyToElements(const NamedFunction& function, Arguments arguments) {
  const ExprArray* widest = arguments.data();
  for (const ExprArray& argument : arguments) {
    if (argument.elements.size() == 1) continue;
    if (widest->elements.size() == 1) widest = &argument;
    if (squeezed(argument.dimensions) != squeezed(widest->dimensions))
      refuse<"argumentsDiffer">(function.name, describeDimensions(widest->dimensions),
                                describeDimensions(argument.dimensions));
  }
  ExprArray result = *widest;
  std::vector<Expr> scalars(arguments.size());
  for (std::size_t i = 0; i < result.elements.size(); ++i) {
    for (std::size_t k = 0; k < scalars.size(); ++k)
      scalars[k] = arguments[k].elements[arguments[k].elements.size() == 1 ? 0 : i];
    result.elements[i] = applyToScalars(function, scalars).value_or(notANumber);
  }
  return result;
}

void requireArity(const NamedFunction& function, std::size_t count) {
  const auto arity = static_cast<std::size_t>(std::ranges::count(function.arguments, ',')) + 1;
  if (function.arguments.ends_with("…"))
    require<"needsArguments">(count > 0, function.name);
  else if (count != arity)
    refuse<"wrongArgumentCount">(function.name, arity, count, function.usage());
}

}  // namespace

const NamedFunction* findFunction(std::string_view name) {
  const auto found = functionsByName().find(name);
  return found == functionsByName().end() ? nullptr : &found->second;
}

const NamedFunction* findInverseLink(std::string_view name) {
  for (const Link& link : linkTable) {
    if (link.name == name) return findFunction(link.inverse);
  }
  return nullptr;
}

std::vector<std::string_view> functionNames() {
  return std::ranges::to<std::vector>(std::views::keys(functionsByName()));
}

ExprArray apply(const NamedFunction& function, Arguments arguments) {
  requireArity(function, arguments.size());
  if (const auto* summary = std::get_if<NamedFunction::Summary>(&function.body)) {
    const std::vector<Expr> elements = elementsOf(arguments);
    require<"argumentEmpty">(!elements.empty(), function.name);
    return vectorOf({(*summary)(elements)});
  }
  if (const auto* ofArrays = std::get_if<NamedFunction::OfArrays>(&function.body)) return (*ofArrays)(arguments);
  if (const auto* derived = std::get_if<DerivedFunction>(&function.body); derived != nullptr && !takesScalars(*derived))
    return vectorOf({applyDerivedToArrays(function, *derived, arguments)});
  return applyToElements(function, arguments);
}

std::optional<Expr> applyToScalars(const NamedFunction& function, Exprs arguments) {
  const auto* body = &function.body;
  if (const auto* unary = std::get_if<NamedFunction::Unary>(body); unary != nullptr && arguments.size() == 1)
    return (*unary)(arguments[0]);
  if (const auto* binary = std::get_if<NamedFunction::Binary>(body); binary != nullptr && arguments.size() == 2)
    return (*binary)(arguments[0], arguments[1]);
  if (const auto* ternary = std::get_if<NamedFunction::Ternary>(body); ternary != nullptr && arguments.size() == 3)
    return (*ternary)(arguments[0], arguments[1], arguments[2]);
  if (const auto* derived = std::get_if<DerivedFunction>(body);
      derived != nullptr && takesScalars(*derived) &&
      arguments.size() == derived->distribution->signature.parameters.size() + 1)
    return applyDerived(*derived, arguments);
  return std::nullopt;
}

}  // namespace ideal::language
