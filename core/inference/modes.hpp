#pragma once

#include <vector>

#include "math/density.hpp"

namespace ideal {

/// A peak of the density, with Laplace's normal approximation around it.
struct Mode {
  Vector point;
  Matrix covariance;
  double logMass;
};

using Modes = std::vector<Mode>;

/// Each peak once, largest first, without those that hold no real share of the mass.
Modes distinctModes(Modes peaks);

/// Climbs from several starts, and returns each distinct peak that holds a real share of the mass, largest first.
Modes findModes(const Density& density);

}  // namespace ideal
