// The psychometric function for a user's own data: its shape and priors follow from the task and the levels.
#pragma once

#include "models/model.hpp"

namespace ideal {

/// Each cell is one block of trials.
Model psychometricModel();

struct Spacing {
  std::vector<double> levels;
  /// The counts, where the task is yes/no.
  Defaulted<Cells> yeses{};
};

/// Logarithmic where that is how the experimenter spaced the levels, unless that would lose part of a yes/no curve.
Axis axisFor(const Spacing& spacing);

}  // namespace ideal
