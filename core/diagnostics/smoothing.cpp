#include "diagnostics/smoothing.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/summary.hpp"

namespace ideal {
namespace {

/// Keeps an extent's width finite, though draws may not be.
constexpr double farthestDrawn = 1e300;

/// Mass that would spill over an end is mirrored back, so that a density which peaks at a bound still does.
Array blurred(const Array& bins, double bandwidthInBins) {
  const Index size = bins.size();
  const double bandwidth = std::fmax(bandwidthInBins, 0.5);
  const auto reach = static_cast<Index>(std::min(real(size), std::floor(4 * bandwidth) + 1));
  Array kernel = (-0.5 * (Array::LinSpaced(2 * reach + 1, real(-reach), real(reach)) / bandwidth).square()).exp();
  kernel /= kernel.sum();
  Array padded(size + 2 * reach);
  padded << bins.head(reach).reverse(), bins, bins.tail(reach).reverse();
  return Array::NullaryExpr(size, [&](Index i) { return (padded.segment(i, kernel.size()) * kernel).sum(); });
}

/// A value's place along an extent, counted in bins.
double placeOf(double value, Interval extent, Index bins) {
  return (value - extent[0]) / (extent[1] - extent[0]) * real(bins);
}

bool inside(double place, Index bins) { return place >= 0 && place < real(bins); }

double heightEnclosing(const Array& increasing, double mass) {
  double outside = (1 - mass) * increasing.sum();
  Index i = 0;
  while (i + 1 < increasing.size() && outside > increasing[i]) outside -= increasing[i++];
  return increasing[i];
}

}  // namespace

Interval extentOf(const Array& sorted, Interval support) {
  const double low = std::clamp(quantile(sorted, 0.002), -farthestDrawn, farthestDrawn);
  const double high = std::clamp(quantile(sorted, 0.998), -farthestDrawn, farthestDrawn);
  // A chain that has not moved still needs some width to be drawn in.
  const double margin = std::max({0.1 * (high - low), 1e-9 * std::abs(high), 1e-150});
  return {std::max(low - margin, support[0]), std::min(high + margin, support[1])};
}

Curve smoothedDensity(const Array& sorted, Interval support) {
  constexpr Index bins = 256;
  const Interval extent = extentOf(sorted, support);
  const double width = (extent[1] - extent[0]) / bins;
  if (!(width > 0)) return {};
  Array counts = Array::Zero(bins);
  for (const double draw : sorted) {
    const double place = placeOf(draw, extent, bins);
    if (inside(place, bins)) counts[static_cast<Index>(place)] += 1;
  }
  // Silverman's rule, a little wider because neighbouring draws are not independent.
  const double spread = std::min(standardDeviation(sorted), (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / 1.34);
  const double bandwidth = 1.3 * spread * std::pow(real(sorted.size()), -0.2);
  return {.x = binCentres(extent, bins), .y = blurred(counts, bandwidth / width) / (real(sorted.size()) * width)};
}

DensityMap smoothedDensity(const Array& x, Interval xExtent, const Array& y, Interval yExtent) {
  constexpr int bins = 64;
  Eigen::ArrayXXd counts = Eigen::ArrayXXd::Zero(bins, bins);
  for (Index i = 0; i < x.size(); ++i) {
    const double column = placeOf(x[i], xExtent, bins);
    const double row = placeOf(y[i], yExtent, bins);
    if (inside(column, bins) && inside(row, bins)) counts(static_cast<Index>(column), static_cast<Index>(row)) += 1;
  }
  // Scott's rule, widened likewise, given that an extent is about seven standard deviations wide.
  const double bandwidth = 1.4 * bins / 7 * std::pow(real(x.size()), -1.0 / 6);
  for (auto line : counts.colwise()) line = blurred(line, bandwidth);
  for (auto line : counts.rowwise()) line = blurred(line.transpose(), bandwidth).transpose();

  const Array values = counts.reshaped() / std::max(counts.maxCoeff(), 1e-300);
  const Array increasing = sorted(values);
  return {.x = binCentres(xExtent, bins),
          .y = binCentres(yExtent, bins),
          .values = values,
          .contours = {heightEnclosing(increasing, intervalMass), heightEnclosing(increasing, 0.5)}};
}

}  // namespace ideal
