// Sums that can be observed.
#pragma once

#include "language/distributions/named_distribution.hpp"
#include "language/distributions/scalar_distribution.hpp"

namespace ideal::language {

struct ElementSumLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"a, b, …", message<"roleTerms">, LawDomain::real, Extent::any},
  });
  static constexpr Signature signature{.name = "dsum",
                                       .parameters = parameters,
                                       .values = "−∞ < x[i] < ∞",
                                       .formula = "x[i] = a[i] + b[i] + …",
                                       .gives = Extent::any};

  static std::vector<int> dimensions(Arguments arguments) {
    require<"needsArguments">(!arguments.empty(), signature.name);
    std::vector<int> shared = squeezed(arguments[0].dimensions);
    for (const ExprArray& argument : arguments) {
      if (squeezed(argument.dimensions) != shared)
        refuse<"argumentsDiffer">(signature.name, describeDimensions(shared), describeDimensions(argument.dimensions));
    }
    return shared;
  }

  static std::vector<Expr> expand(Arguments arguments, Relation& relation) {
    std::vector<Expr> x;
    for (std::size_t i = 0; i < arguments[0].elements.size(); ++i) {
      const Expr total = sum(mapped(arguments, [&](const ExprArray& argument) { return argument.elements[i]; }));
      x.push_back(computedElement(relation, i, total));
    }
    return x;
  }
};

struct GrandSumLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"a, b, …", message<"roleTerms">, LawDomain::real, Extent::any},
  });
  static constexpr Signature signature{
      .name = "sum", .parameters = parameters, .values = "−∞ < x < ∞", .formula = "x = sum(a) + sum(b) + …"};

  static std::vector<int> dimensions(Arguments arguments) {
    require<"needsArguments">(!arguments.empty(), signature.name);
    return {};
  }

  static std::vector<Expr> expand(Arguments arguments, Relation& relation) {
    return {computedElement(relation, 0, sum(elementsOf(arguments)))};
  }
};

inline constexpr NamedDistribution elementSum{
    .signature = ElementSumLaw::signature, .expand = ElementSumLaw::expand, .dimensions = ElementSumLaw::dimensions};
inline constexpr NamedDistribution grandSum{
    .signature = GrandSumLaw::signature, .expand = GrandSumLaw::expand, .dimensions = GrandSumLaw::dimensions};

}  // namespace ideal::language
