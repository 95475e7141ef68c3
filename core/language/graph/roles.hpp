// What can be told of a block's variables from their names alone.
#pragma once

#include "language/graph/scope.hpp"

namespace ideal::language {

/// Marks the random variables on which no other random variable depends.
void markOutcomes(BlockScope& scope);

/// Marks the statements that compute loops' bounds, dimensions and left sides' indices as reading the data. The
/// model's structure then stays as it is when its outcomes are simulated.
void markStructuralStatements(BlockScope& scope);

}  // namespace ideal::language
