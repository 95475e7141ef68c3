// Sums and integrals of a function with one peak. It is given as its logarithm, so a far tail doesn't underflow.
#pragma once

#include <functional>

namespace ideal::language {

using LogCurve = std::function<double(double)>;

/// Over a finite interval.
double logIntegral(const LogCurve& curve, double from, double to);
/// Over whole numbers, though the curve must take those between too. Not a number if the peak is over about 10⁵ wide.
double logSeries(const LogCurve& curve, double first, double last);
/// The mean of the curve over a Poisson count. The product of the two must peak before `peakBefore`.
double logPoissonMixture(double mean, const LogCurve& curve, double peakBefore);

}  // namespace ideal::language
