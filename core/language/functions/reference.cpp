#include "language/functions/reference.hpp"

#include "language/distributions/catalogue.hpp"
#include "language/functions/named_function.hpp"

namespace ideal::language {
namespace {

std::vector<std::string> aliasesOf(std::string_view alias) {
  return std::vector<std::string>(alias.empty() ? 0 : 1, std::string(alias));
}

DistributionEntry entryOf(const NamedDistribution& distribution) {
  const Signature& signature = distribution.signature;
  DistributionEntry entry{.name = std::string(signature.name),
                          .aliases = aliasesOf(signature.alias),
                          .usage = signature.usage(),
                          .parameters = {},
                          .support = std::string(signature.values),
                          .formula = std::string(signature.formula),
                          .multivariate = signature.gives != Extent::scalar,
                          .truncatable = distribution.scalar != nullptr,
                          .functions = {}};
  for (const LawParameter& parameter : signature.parameters)
    entry.parameters.push_back({std::string(parameter.symbol), parameter.role(), describe(parameter.domain)});
  for (const char* prefix : {"d", "p", "q", "logdensity."}) {
    const std::string name = prefix + entry.name.substr(1);
    const NamedFunction* function = findFunction(name);
    if (function != nullptr && std::holds_alternative<DerivedFunction>(function->body)) entry.functions.push_back(name);
  }
  return entry;
}

}  // namespace

LanguageReference languageReference() {
  LanguageReference reference;
  for (const NamedDistribution& distribution : namedDistributions())
    reference.distributions.push_back(entryOf(distribution));
  for (const FunctionFamily family : functionFamilies()) {
    for (const NamedFunction& function : family) {
      reference.functions.push_back(
          {std::string(function.name), aliasesOf(function.alias), function.usage(), std::string(function.formula)});
    }
  }
  for (const Link& link : linkTable) reference.links.push_back({std::string(link.name), std::string(link.inverse)});
  return reference;
}

}  // namespace ideal::language
