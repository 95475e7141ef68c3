// The functions, operators and links that a model can use.
#pragma once

#include <string_view>

#include "language/expression/expr_array.hpp"

namespace ideal::language {

struct NamedFunction;

/// By its name or an alias. An operator's name is its symbol: "+", "%*%", "&&", "!", and "NEG" for a leading minus.
/// This includes what is derived from a distribution, such as pnorm and logdensity.norm. Null if there is none.
const NamedFunction* findFunction(std::string_view name);
/// The inverse of a link that may stand on the left of a `<-`, such as ilogit for "logit". Null if there is none.
const NamedFunction* findInverseLink(std::string_view name);
std::vector<std::string_view> functionNames();

/// Refuses a wrong number of arguments, or arguments of the wrong dimensions, with no span.
ExprArray apply(const NamedFunction& function, std::span<const ExprArray> arguments);
/// The same where every argument is a scalar, which spares making arrays. Nothing unless the function is one that goes
/// element by element and takes this many arguments.
std::optional<Expr> applyToScalars(const NamedFunction& function, Exprs arguments);

}  // namespace ideal::language
