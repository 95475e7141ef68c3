#pragma once

#include <vector>

#include "math/arrays.hpp"
#include "math/named.hpp"

namespace ideal::language {

struct DataArray {
  /// A scalar has none.
  std::vector<int> dimensions;
  /// The first index varies fastest. A missing value is not a number.
  Array values;
};

using DataSet = Named<DataArray>;

}  // namespace ideal::language
