#pragma once

#include <string>

#include "language/data/data_set.hpp"

namespace ideal::language {

/// Reads R's dump format, a `list(…)` of R's or of WinBUGS's, or WinBUGS's rectangular format. The state of a random
/// generator, such as `.RNG.name`, is skipped. A refusal has the span of the text at fault.
DataSet readData(const std::string& text);

}  // namespace ideal::language
