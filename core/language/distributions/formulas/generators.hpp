// The draws from which most others are made. Each takes valid parameters of any size, and ends quickly.
#pragma once

#include "math/random.hpp"

namespace ideal::language {

/// With a rate of 1.
double drawExponential(Rng& rng);
double drawGamma(Rng& rng, double shape);
/// Its logarithm, which for a tiny shape is often below that of any double.
double drawLogGamma(Rng& rng, double shape);
/// Strictly between 0 and 1.
double drawBeta(Rng& rng, double a, double b);
double drawBinomial(Rng& rng, double chance, double trials);
double drawCount(Rng& rng, double mean);

/// A positive draw that has underflowed or overflowed must still be valid as a parameter.
double keptPositive(double x);

}  // namespace ideal::language
