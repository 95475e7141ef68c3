#include "diagnostics/summary.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/order.hpp"

namespace ideal {

Array sorted(const Array& draws) { return inOrder(draws, orderOf(draws)); }

double quantile(const Array& sorted, double probability) {
  const double position = probability * real(sorted.size() - 1);
  const auto below = static_cast<Index>(position);
  const double share = position - real(below);
  const double low = sorted[below];
  const double high = sorted[std::min(below + 1, sorted.size() - 1)];
  if (share == 0 || std::isinf(low)) return low;
  return std::isinf(high) ? high : std::lerp(low, high, share);
}

Interval equalTailedInterval(const Array& sorted) {
  return {quantile(sorted, lowerTail), quantile(sorted, 1 - lowerTail)};
}

Interval highestDensityInterval(const Array& sorted) {
  const auto span = static_cast<Index>(intervalMass * real(sorted.size()));
  const Index starts = sorted.size() - span;
  const auto lows = sorted.head(starts);
  const auto highs = sorted.tail(starts);
  // Equal infinities are no distance apart.
  const Index shortest = argMax((lows == highs).select(0, lows - highs));
  return {sorted[shortest], sorted[shortest + span]};
}

double standardDeviation(const Array& draws) {
  const double sd = std::sqrt((draws - draws.mean()).square().sum() / real(draws.size() - 1));
  if (std::isfinite(sd) || draws.size() < 2 || draws.hasNaN()) return sd;
  // The squares have overflowed.
  const double largest = draws.abs().maxCoeff();
  return largest == infinity ? largest : largest * standardDeviation(draws / largest);
}

double peakOf(const Curve& density) {
  const auto& [x, y] = density;
  if (x.size() == 0) return NAN;
  const Index top = argMax(y);
  if (top == 0 || top == x.size() - 1) return x[top];
  const double rise = (y[top] - y[top - 1]) / (x[top] - x[top - 1]);
  const double fall = (y[top + 1] - y[top]) / (x[top + 1] - x[top]);
  const double share = rise / (rise - fall);
  return std::isfinite(share) ? std::lerp(x[top - 1] + x[top], x[top] + x[top + 1], share) / 2 : x[top];
}

}  // namespace ideal
