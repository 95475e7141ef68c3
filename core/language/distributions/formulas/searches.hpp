// Where a rising function reaches 0, in an interval that may be infinite, at any scale.
#pragma once

#include <functional>

#include "math/arrays.hpp"

namespace ideal::language {

// Each gives the interval's upper end if the function never does, and not a number if the function gives that.

double rootOfRising(const std::function<double(double)>& function, Interval within, double tolerance);
/// The least whole number at which it is 0 or more.
double firstCountReaching(const std::function<double(double)>& function, Interval within);

}  // namespace ideal::language
