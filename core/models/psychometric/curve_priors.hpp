#pragma once

#include <optional>

#include "models/parameter.hpp"
#include "models/psychometric/psychometric_curve.hpp"

namespace ideal {

/// A psychometric function's parameters, with the default priors for this design. `levels` has one cell for each level,
/// in order, and `guessing` is the chance of a lucky guess, or nothing for a yes/no task.
Parameters curveParameters(const PsychometricCurve& shape, const Cells& levels, Interval tested,
                           std::optional<double> guessing, bool hasBlocks);

}  // namespace ideal
