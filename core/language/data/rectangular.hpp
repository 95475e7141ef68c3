// WinBUGS's rectangular format: a header such as `x[] y[,1] y[,2]`, rows of numbers, and `END`.
#pragma once

#include <vector>

#include "language/data/r_value.hpp"

namespace ideal::language {

/// Each array that the header names. A column that it leaves out is missing.
std::vector<RValue> readRectangle(DataScanner& scanner);

}  // namespace ideal::language
