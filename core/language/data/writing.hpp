#pragma once

#include <string>

#include "language/data/data_set.hpp"

namespace ideal::language {

/// In R's dump format, which `readData`, R and JAGS all read. No digit is lost.
std::string writeData(const DataSet& data);

}  // namespace ideal::language
