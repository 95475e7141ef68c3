// The few functions of R's that data files call.
#pragma once

#include "language/data/r_value.hpp"

namespace ideal::language {

struct RCall {
  DataScanner* scanner;
  DataToken function;
  std::vector<RValue> arguments{};
};

using RFunction = RValue (*)(RCall&);

/// Null if there is none of this name.
RFunction rFunctionNamed(std::string_view name);

}  // namespace ideal::language
