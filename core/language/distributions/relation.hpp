// Any distribution that can follow a `~`, as the scalar laws into which it expands.
#pragma once

#include <optional>
#include <string_view>

#include "language/distributions/law.hpp"
#include "language/expression/expr_array.hpp"

namespace ideal::language {

/// The left side of one `~`, to which a distribution adds its scalar random nodes. An element is a place in that side.
class Relation {
 public:
  virtual ~Relation() = default;

  /// Nothing where the data don't give it.
  virtual std::optional<double> observed(std::size_t element) const = 0;
  /// The element follows this law. Gives its observed value, or else a new unknown.
  virtual Expr random(std::size_t element, Law law) = 0;
  /// A new unknown from which elements will be computed, such as a Dirichlet's broken stick.
  virtual Expr auxiliary(Law law) = 0;
};

struct NamedDistribution;

/// By its name or an alias. Null if there is none.
const NamedDistribution* findDistribution(std::string_view name);
std::vector<std::string_view> distributionNames();

/// The dimensions of what it gives. Refuses a wrong number of arguments, or arguments of the wrong dimensions.
std::vector<int> dimensionsOf(const NamedDistribution& distribution, std::span<const ExprArray> arguments);

/// Adds the random nodes, and gives the value of every element. Refuses constant arguments that are invalid, observed
/// values that are impossible whatever the unknowns are, and truncation of what can't be truncated. Its refusals have
/// no span and don't name the left side, which the caller adds.
std::vector<Expr> relate(const NamedDistribution& distribution, std::span<const ExprArray> arguments,
                         const Bounds& truncation, Relation& relation);

}  // namespace ideal::language
