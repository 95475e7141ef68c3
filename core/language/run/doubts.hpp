// Reasons not to trust a posterior's summary, read from its draws.
#pragma once

#include <optional>

#include "language/run/columns.hpp"

namespace ideal::language {

/// The chains, a column each, stay in places that don't overlap.
bool chainsLieApart(const Matrix& chains);

/// A value between two peaks that have next to nothing between them.
std::optional<double> valleyIn(const Array& sorted);

/// If it is a prior that was meant to say nothing, and not the data, that limits these draws of an unknown.
std::optional<Message> limitedByPrior(const std::string& name, const Law& law, const Array& sorted);

}  // namespace ideal::language
