#pragma once

#include "models/model.hpp"

namespace ideal {

/// The person of observers/person.hpp, fitted to the `lab` answers of a `ModelSpec`.
Model experimentModel();

/// Its priors, as docs/experiment.md gives them. The threshold's is uniform in logs over the task's levels.
namespace person_prior {

inline constexpr Interval exponentRange{0.7, 4};
inline constexpr double typicalExponent = 1.4;
inline constexpr double logExponentSd = 0.45;
inline constexpr double highestLapse = 0.5;
/// The second parameter of a beta distribution whose first is 1.
inline constexpr double lapseRarity = 30;
inline constexpr double biasReach = 2.4;
inline constexpr double biasSd = 0.8;
inline constexpr double typicalCriterion = 0.6;

}  // namespace person_prior

}  // namespace ideal
