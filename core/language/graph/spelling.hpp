// Names that the model doesn't know, and the ones that were likely meant.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "language/distributions/relation.hpp"
#include "language/syntax/syntax_tree.hpp"

namespace ideal::language {

/// The first of the closest, if any differs only in letter case or by a few slips for its length.
std::optional<std::string_view> nearestName(std::string_view name, std::span<const std::string_view> known);

/// Of a name that a request gives.
Message aboutAbsentVariable(std::string_view name, std::span<const std::string_view> known);
Message aboutUnknownFunction(std::string_view name);

/// The one that a call names. Refuses an unknown name.
const NamedDistribution& distributionOf(const Term& call);

}  // namespace ideal::language
