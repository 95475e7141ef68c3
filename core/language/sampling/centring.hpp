// Tunes how far each member of a hierarchy is centred: the `OwnData` of reductions/non_centring.hpp.
#pragma once

#include "language/sampling/part_program.hpp"

namespace ideal::language {

/// The settings that suit these states, judged by the slope and curvature of the density at each.
Vector settingsSuiting(PartProgram& program, std::span<const Vector> states, Rng& rng);

/// Gives a state other settings, and the coordinates that leave every unknown where it was.
void changeSettings(PartProgram& program, const Vector& settings, Vector& state);

/// The coordinate of a member whose surroundings and settings are numbers.
double coordinateOf(const PartProgram::Member& member, const OwnData& data);

}  // namespace ideal::language
