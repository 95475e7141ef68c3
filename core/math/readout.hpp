#pragma once

#include <functional>
#include <vector>

#include "math/arrays.hpp"

namespace ideal {

/// How a density's points become the numbers that are kept and reported.
struct Readout {
  /// A column of the values that is summarised, and on which convergence is judged.
  struct Monitored {
    Index column;
    Interval support;
    /// Only a grid needs this: the value's derivative by its own coordinate, with one coordinate for each in order.
    std::function<double(double)> jacobian{};
  };

  /// Turns rows of points into rows of values.
  std::function<Matrix(const Matrix&)> valuesAt;
  Index columns;
  std::vector<Monitored> monitored;
};

}  // namespace ideal
