#include "language/run/doubts.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

#include "diagnostics/summary.hpp"

namespace ideal::language {
namespace {

/// Such as 0 for a variance, 1 for a chance or a correlation, ½ for a lapse rate, and π for an angle.
bool isNaturalEnd(double end, Interval support) {
  const double width = support[1] - support[0];
  const double halfTurns = std::abs(end) / std::numbers::pi;
  return (end == support[0] && end >= 0 && end <= 1e-3 * width) || end == 0 ||
         (width <= 2 && (std::abs(end) == 1 || end == 0.5)) ||
         (halfTurns < 2.5 && std::abs(halfTurns - std::round(halfTurns)) < 1e-3 * halfTurns);
}

std::optional<Message> pressesOnEnd(const std::string& name, Interval support, const Array& sorted) {
  const double near = std::min((support[1] - support[0]) / 20, standardDeviation(sorted) / 4);
  for (const double end : {support[1], support[0]}) {
    const double share = real(((sorted - end).abs() < near).count()) / real(sorted.size());
    if (share > 0.01 && !isNaturalEnd(end, support)) return message<"limitedByPriorEnd">(name, end);
  }
  return std::nullopt;
}

}  // namespace

bool chainsLieApart(const Matrix& chains) {
  Interval shared{-infinity, infinity};
  for (const auto& chain : chains.colwise()) {
    const auto [lower, upper] = equalTailedInterval(sorted(chain));
    shared = {std::max(shared[0], lower), std::min(shared[1], upper)};
  }
  return shared[0] > shared[1];
}

// Percentiles lie far apart where the density is low.
std::optional<double> valleyIn(const Array& sorted) {
  constexpr Index peakWidth = 4;
  constexpr double depth = 15;
  if (sorted.size() < 400 || (sorted == sorted.floor()).all()) return std::nullopt;
  const Array percentiles = Array::NullaryExpr(101, [&](Index i) { return quantile(sorted, real(i) / 100); });
  const Array spacing = (percentiles.tail(101 - peakWidth) - percentiles.head(101 - peakWidth)) / peakWidth;
  std::optional<double> valley;
  double deepest = depth;
  for (Index i = peakWidth; i < 100 - peakWidth; ++i) {
    const double left = spacing.head(i - peakWidth + 1).minCoeff();
    const double right = spacing.tail(100 - peakWidth - i).minCoeff();
    const double own = (percentiles[i + 1] - percentiles[i]) / std::max(left, right);
    // A value that is drawn again and again is no peak of a density.
    if (std::min(left, right) == 0 || !(own > deepest)) continue;
    deepest = own;
    valley = std::midpoint(percentiles[i], percentiles[i + 1]);
  }
  return valley;
}

std::optional<Message> limitedByPrior(const std::string& name, const Law& law, const Array& sorted) {
  const auto [lower, upper] = supportOf(law);
  if (isDiscrete(law) || !lower.isConstant() || !upper.isConstant() ||
      !std::ranges::all_of(law.parameters, &Expr::isConstant))
    return std::nullopt;
  if (std::isfinite(upper.number() - lower.number()))
    return pressesOnEnd(name, {lower.number(), upper.number()}, sorted);

  const auto given = mapped(law.parameters, &Expr::number);
  const double median = quantile(sorted, 0.5);
  if (law.distribution == &normalDistribution && given[1] <= 0.01) {
    const double sd = 1 / std::sqrt(given[1]);
    if (standardDeviation(sorted) > 0.3 * sd) return message<"limitedByPriorWidth">(name);
    if (std::abs(median - given[0]) > 4 * sd) return message<"farOutInPrior">(name, rounded(sd, 3));
  }
  // This prior is flat in the logarithm, from next to 0 up to about the inverse of its rate.
  const bool vagueGamma = nameOf(law) == "dgamma" && given[0] <= 0.1 && given[1] <= 0.01;
  if (vagueGamma && (median < 1e-30 || (median * given[1] > 0.1 && standardDeviation(sorted) > median)))
    return message<"limitedByPriorWidth">(name);
  return std::nullopt;
}

}  // namespace ideal::language
