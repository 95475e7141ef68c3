// Warnings of what is allowed, but is more likely a mistake.
#pragma once

#include "language/graph/scope.hpp"

namespace ideal::language {

/// Of data that the text never names.
void warnOfUnusedData(const SyntaxTree& tree, const DataSet& data, std::vector<Remark>& warnings);

/// Of a `dnorm`, `dlnorm` or `dt` whose second argument looks like a standard deviation or a variance.
void warnOfSpreadsAsPrecisions(BlockScope& scope);

/// Of observed angles that are too large to be radians.
void warnOfDegrees(ExpandedModel& model);

/// Of `t[i]` in a loop over `t`, where the counter hides the variable.
void warnOfIndexedCounters(const SyntaxTree& tree, std::vector<Remark>& warnings);

}  // namespace ideal::language
