#pragma once

#include "language/sampling/part_program.hpp"

namespace ideal::language {

/// Moves one unknown at a time until no term makes the state impossible, or until it seems that some always will.
Vector repaired(PartProgram& program, Vector state, Rng& rng);

}  // namespace ideal::language
