// Tests of the data that several models' caveats share.
#pragma once

#include "models/posterior.hpp"

namespace ideal {

/// Where the cells have no location, a correct answer counts as one response and a wrong one as the other.
bool hasOneResponse(const Cells& cells);

/// Three standard errors under guessing: most often, the answers are coded the wrong way round.
bool isBelowChance(const Cells& cells, double guessing);

/// Of the likeliest draw. `trialsOf` gives the number of trials among which a cell's outcomes were counted.
double bestDeviance(const Posterior& posterior, const Matrix& draws,
                    const std::function<double(const Cell&)>& trialsOf);

}  // namespace ideal
