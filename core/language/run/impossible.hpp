#pragma once

#include "language/sampling/starts.hpp"

namespace ideal::language {

/// For a model on which no chain could start. It looks for the likeliest culprit, and refuses with its name and cause.
[[noreturn]] void refuseAsImpossible(const ExpandedModel& model, const GivenStarts& starts, bool priorOnly);

/// For a node whose law gave no number, at the values that `values` gives.
[[noreturn]] void refuseToDraw(const ExpandedModel& model, const RandomNode& node, Substitution& values);

}  // namespace ideal::language
