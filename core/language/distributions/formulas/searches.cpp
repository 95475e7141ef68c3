#include "language/distributions/formulas/searches.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace ideal::language {
namespace {

/// As many doubles lie below it as above it, so about 64 halvings find any one. But tails are slow to work out at
/// absurd values, so it goes outwards only by squaring.
double midwayInDoubles(Interval ends) {
  const auto ordinal = [](double x) { return (x < 0 ? -1 : 1) * std::bit_cast<std::int64_t>(std::abs(x)); };
  const std::int64_t middle = std::midpoint(ordinal(ends[0]), ordinal(ends[1]));
  const double reach = 4 + std::pow(std::clamp(0.0, ends[0], ends[1]), 2);
  return std::clamp((middle < 0 ? -1 : 1) * std::bit_cast<double>(std::abs(middle)), -reach, reach);
}

bool isBetween(double x, Interval ends) { return x > ends[0] && x < ends[1]; }

}  // namespace

// The Illinois method, with a halving at every fourth step to make sure of an end.
double rootOfRising(const std::function<double(double)>& function, Interval within, double tolerance) {
  std::array heights{-infinity, infinity};
  std::size_t lastMoved = 0;
  for (int step = 0;; ++step) {
    const double crossing = within[0] + (within[1] - within[0]) * heights[0] / (heights[0] - heights[1]);
    const double x = step % 4 != 0 && isBetween(crossing, within) ? crossing : midwayInDoubles(within);
    if (!isBetween(x, within)) return within[1];
    const double height = function(x);
    if (std::isnan(height)) return height;
    if (std::abs(height) < tolerance) return x;
    const std::size_t moved = height < 0 ? 0 : 1;
    if (moved == lastMoved) heights[1 - moved] /= 2;
    within[moved] = x;
    heights[moved] = height;
    lastMoved = moved;
  }
}

double firstCountReaching(const std::function<double(double)>& function, Interval within) {
  within[0] -= 1;
  while (true) {
    const double x = std::max(std::floor(midwayInDoubles(within)), within[0] + 1);
    if (!isBetween(x, within)) return within[1];
    const double height = function(x);
    if (std::isnan(height)) return height;
    within[height < 0 ? 0 : 1] = x;
  }
}

}  // namespace ideal::language
