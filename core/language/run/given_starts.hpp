#pragma once

#include "language/data/data_set.hpp"
#include "language/sampling/starts.hpp"

namespace ideal::language {

/// Refuses a value that its unknown could never take, and warns of any that fits no unknown.
GivenStarts givenStarts(const ExpandedModel& model, const DataSet& inits, std::vector<Remark>& warnings);

}  // namespace ideal::language
