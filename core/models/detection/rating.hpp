// Ratings of confidence that a signal was shown: the unequal-variance normal model.
#pragma once

#include "models/model.hpp"

namespace ideal {

/// Levels are ratings, higher for surer of the signal. Cells at location 1 had the signal and those at 2 had none.
/// `correct` says which ratings mean yes: it is all of a cell's trials or none.
Model ratingModel();

}  // namespace ideal
