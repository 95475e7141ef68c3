#include "language/distributions/formulas/single_peak.hpp"

#include <numbers>

#include "language/expression/expr.hpp"
#include "math/roots.hpp"
#include "math/special.hpp"

namespace ideal::language {
namespace {

/// This far below the peak, the rest is lost to rounding.
constexpr double negligibleDrop = 40;

/// By golden section. On a tie it goes left, away from where a curve has overflowed.
double peakOf(const LogCurve& curve, double from, double to, double resolution) {
  constexpr double golden = std::numbers::phi - 1;
  std::array points{to - golden * (to - from), from + golden * (to - from)};
  std::array heights{curve(points[0]), curve(points[1])};
  for (int step = 0; step < 80 && to - from > resolution; ++step) {
    if (heights[0] < heights[1]) {
      from = points[0];
      points = {points[1], from + golden * (to - from)};
      heights = {heights[1], curve(points[1])};
    } else {
      to = points[1];
      points = {to - golden * (to - from), points[0]};
      heights = {curve(points[0]), heights[0]};
    }
  }
  return points[heights[0] < heights[1] ? 1 : 0];
}

double logSumOutwards(const LogCurve& curve, double peak, Interval within, double stride) {
  constexpr int mostTerms = 100'000;
  const double height = curve(peak);
  if (!std::isfinite(height) || peak + stride == peak) return height;
  double total = 1;
  for (const double step : {-stride, stride}) {
    for (int count = 1; peak + count * step >= within[0] && peak + count * step <= within[1]; ++count) {
      if (count == mostTerms) return notANumber;
      const double drop = height - curve(peak + count * step);
      if (!(std::abs(drop) < 10 * negligibleDrop)) break;
      total += std::exp(-drop);
      if (drop > negligibleDrop) break;
    }
  }
  return height + std::log(total * stride);
}

}  // namespace

double logIntegral(const LogCurve& curve, double from, double to) {
  if (from >= to) return -infinity;
  const double peak = peakOf(curve, from, to, 1e-11 * (to - from));
  const double height = curve(peak);
  if (!std::isfinite(height)) return height;
  const auto matters = [&](double x) { return curve(x) > height - negligibleDrop; };
  const LogCurve scaled = [&](double x) { return std::exp(std::min(curve(x) - height, 1.0)); };
  const auto reach = [&](double end) { return matters(end) ? end : boundary(peak, end, 36, matters); };
  return height + std::log(integral(scaled, reach(from), peak) + integral(scaled, peak, reach(to)));
}

double logSeries(const LogCurve& curve, double first, double last) {
  if (first > last) return -infinity;
  return logSumOutwards(curve, std::round(peakOf(curve, first, last, 1)), {first, last}, 1);
}

double logPoissonMixture(double mean, const LogCurve& curve, double peakBefore) {
  if (mean <= 0) return curve(0);
  const double logMean = std::log(mean);
  const LogCurve term = [&](double count) {
    return count * logMean - mean - ideal::logGamma(count + 1) + curve(count);
  };
  const double peak = std::round(peakOf(term, 0, peakBefore, 1));
  // The peak's width is about the root of its place, and a few terms to each width sum it as well as all of them.
  return logSumOutwards(term, peak, {0, infinity}, std::max(1.0, std::floor(std::sqrt(peak) / 4)));
}

}  // namespace ideal::language
