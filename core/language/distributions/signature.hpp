// How a distribution is written and what it accepts. Checks, errors and the manual's tables all derive from this.
#pragma once

#include "language/expression/expr_array.hpp"
#include "math/message.hpp"

namespace ideal::language {

enum class LawDomain : std::uint8_t {
  real,
  /// A density takes the logarithm of such a parameter, so needs no other term to keep it valid.
  positive,
  nonNegative,
  chance,
  positiveChance,
  /// Strictly between 0 and 1.
  fraction,
  count,
  whole,
  /// Any number, even an infinite one.
  extended,
  /// Of a whole matrix. Factoring it is what checks this.
  positiveDefinite,
};

/// The vectors and square matrices of one distribution all have the same length.
enum class Extent : std::uint8_t { scalar, vector, matrix, any };

struct LawParameter {
  std::string_view symbol;
  /// What it is called in a sentence, such as "precision".
  Message (*role)();
  LawDomain domain;
  Extent extent = Extent::scalar;
};

struct Signature {
  std::string_view name;
  std::string_view alias{};
  /// Where there are more arguments than these, the last stands for the rest.
  std::span<const LawParameter> parameters{};
  /// The support and the density, in plain text.
  std::string_view values{};
  std::string_view formula{};
  Extent gives = Extent::scalar;

  const LawParameter& parameter(std::size_t place) const { return parameters[std::min(place, parameters.size() - 1)]; }
  /// Such as "dnorm(mu, tau)".
  std::string usage() const;
};

/// Such as "above 0".
Message describe(LawDomain domain);
bool contains(LawDomain domain, double value);
/// 0 where the value is in the domain, and −∞ where it isn't. The ends of an open domain are let through.
Expr logValidity(const Expr& value, LawDomain domain);

/// Refuses an argument that can never be valid.
void requireValid(const Signature& signature, std::size_t place, const Expr& argument);

/// Refuses weights that are all 0.
void requireSomeWeight(std::string_view name, Exprs weights);

/// The elements of one after another.
std::vector<Expr> elementsOf(std::span<const ExprArray> arrays);
/// Without the dimensions of length 1.
std::vector<int> squeezed(std::vector<int> dimensions);
/// Such as "a vector of 3".
Message describeDimensions(const std::vector<int>& dimensions);

}  // namespace ideal::language
