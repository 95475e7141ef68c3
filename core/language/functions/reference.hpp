// The tables of distributions, functions and links, for a manual or an editor's help.
#pragma once

#include <string>
#include <vector>

#include "math/message.hpp"

namespace ideal::language {

struct ParameterEntry {
  std::string symbol;
  /// Such as "precision" and "above 0".
  Message role;
  Message domain;
};

struct DistributionEntry {
  std::string name;
  std::vector<std::string> aliases;
  /// Such as "dnorm(mu, tau)".
  std::string usage;
  std::vector<ParameterEntry> parameters;
  std::string support;
  /// Of the density at x.
  std::string formula;
  /// Whether it gives a vector or a matrix.
  bool multivariate;
  bool truncatable;
  /// Those that it gives, such as pnorm.
  std::vector<std::string> functions;
};

struct FunctionEntry {
  std::string name;
  std::vector<std::string> aliases;
  std::string usage;
  /// A definition or an example. Empty where the name says it all.
  std::string formula;
};

struct LinkEntry {
  std::string name;
  std::string inverse;
};

struct LanguageReference {
  std::vector<DistributionEntry> distributions;
  /// Without the operators of plain arithmetic, and those that a distribution gives.
  std::vector<FunctionEntry> functions;
  std::vector<LinkEntry> links;
};

LanguageReference languageReference();

}  // namespace ideal::language
