// A function is one line in the table of its family.
#pragma once

#include <variant>

#include "language/distributions/named_distribution.hpp"
#include "language/functions/functions.hpp"

namespace ideal::language {

/// What a distribution gives as a function, such as dnorm, logdensity.norm, pnorm and qnorm.
struct DerivedFunction {
  enum class Kind : std::uint8_t { density, logDensity, cdf, quantile };
  const NamedDistribution* distribution;
  Kind kind;
};

struct NamedFunction {
  // These three go element by element.
  using Unary = Expr (*)(const Expr&);
  using Binary = Expr (*)(const Expr&, const Expr&);
  using Ternary = Expr (*)(const Expr&, const Expr&, const Expr&);
  /// Makes one number of the elements of all its arguments, of which there is at least one.
  using Summary = Expr (*)(Exprs);
  using OfArrays = ExprArray (*)(Arguments);

  std::string_view name;
  /// Their names, between commas. If they end in "…", it takes any number.
  std::string_view arguments;
  std::variant<Unary, Binary, Ternary, Summary, OfArrays, DerivedFunction> body;
  /// In plain text: a definition, or an example.
  std::string_view formula{};
  std::string_view alias{};

  /// Such as "pow(x, y)".
  std::string usage() const {
    if (name == "%*%") return "A %*% B";
    return std::string(name) + "(" + std::string(arguments) + ")";
  }
};

using FunctionFamily = std::span<const NamedFunction>;

FunctionFamily operatorFunctions();
FunctionFamily elementaryFunctions();
FunctionFamily trigonometricFunctions();
FunctionFamily summaryFunctions();
FunctionFamily vectorFunctions();
FunctionFamily matrixFunctions();

/// The families that are not operators, in the manual's order.
inline std::array<FunctionFamily, 5> functionFamilies() {
  return {elementaryFunctions(), trigonometricFunctions(), summaryFunctions(), vectorFunctions(), matrixFunctions()};
}

struct Link {
  std::string_view name;
  std::string_view inverse;
};

inline constexpr auto linkTable =
    std::to_array<Link>({{"cloglog", "icloglog"}, {"log", "exp"}, {"logit", "ilogit"}, {"probit", "phi"}});

/// No function makes an array with more elements than this.
inline constexpr double mostResultElements = 5e6;

/// A scalar if there is just one.
inline ExprArray vectorOf(std::vector<Expr> elements) {
  return {.dimensions = squeezed({static_cast<int>(elements.size())}), .elements = std::move(elements)};
}

}  // namespace ideal::language
