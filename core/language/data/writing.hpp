#pragma once

#include <string>

#include "language/data/data_set.hpp"

namespace ideal::language {

/// In R's dump format, with no digit lost. JAGS reads it too, unless it has an infinite value or an empty array.
std::string writeData(const DataSet& data);

}  // namespace ideal::language
