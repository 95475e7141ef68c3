#include "inference/grid/grid.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/require.hpp"
#include "math/scalar.hpp"

namespace ideal {
namespace {

Index power(Index base, Index exponent) { return static_cast<Index>(std::round(std::pow(real(base), real(exponent)))); }

}  // namespace

Grid::Grid(Matrix edges) : edges_(std::move(edges)), masses_(power(side(), edges_.cols())) {}

bool Grid::evaluate(const Density& density) {
  const Index count = std::min(density.evaluationsPerSlice(), masses_.size() - scored_);
  Matrix centres(count, edges_.cols());
  Array volumes = Array::Ones(count);
  for (Index i = 0; i < count; ++i) {
    for (Index axis = 0, rest = scored_ + i; axis < edges_.cols(); ++axis, rest /= side()) {
      const auto sides = edges_.col(axis).segment<2>(rest % side());
      centres(i, axis) = sides.mean();
      volumes[i] *= sides[1] - sides[0];
    }
  }
  masses_.segment(scored_, count) = density.logDensities(centres) + volumes.log();
  scored_ += count;
  if (scored_ < masses_.size()) return false;

  const double largest = masses_.maxCoeff();
  require<"impossibleOnGrid">(largest > -infinity);
  masses_ = exponentials(masses_ - largest);
  logMass_ = largest;
  normalise();
  return true;
}

void Grid::normalise() {
  const double sum = masses_.sum();
  logMass_ += std::log(sum);
  masses_ /= sum;
}

// A box of width h holds h f + h³ f″ / 24. With f″ from three centres, every weight below is positive.
void Grid::allowForCurvature() {
  for (Index axis = 0; axis < edges_.cols(); ++axis) {
    const Array widths = edges_.col(axis).tail(side()) - edges_.col(axis).head(side());
    const Index run = power(side(), axis);
    const Array old = masses_;
    for (Index box = 1; box + 1 < side(); ++box) {
      const double width = widths[box];
      // A parabola says nothing of a box that reaches far beyond a neighbour, as one between two peaks does.
      if (width > 8 * std::min(widths[box - 1], widths[box + 1])) continue;
      const double back = width + widths[box - 1];
      const double ahead = width + widths[box + 1];
      const double curvature = width * width / (3 * (back + ahead));
      const double own = 1 - curvature / back - curvature / ahead;
      const double ofLast = curvature / back * width / widths[box - 1];
      const double ofNext = curvature / ahead * width / widths[box + 1];
      for (Index first = box * run; first < old.size(); first += side() * run) {
        for (Index i = first; i < first + run; ++i)
          masses_[i] = own * old[i] + ofLast * old[i - run] + ofNext * old[i + run];
      }
    }
  }
  normalise();
}

Array Grid::marginal(Index axis) const {
  const Index run = power(side(), axis);
  Array masses = Array::Zero(side());
  for (Index i = 0; i * run < masses_.size(); ++i) masses[i % side()] += masses_.segment(i * run, run).sum();
  return masses;
}

Matrix Grid::resample(Index count, Rng& rng) const {
  Matrix points(count, edges_.cols());
  Index box = 0;
  double below = 0;
  for (Index i = 0; i < count; ++i) {
    const double target = (real(i) + rng.uniform()) / real(count);
    while (box + 1 < masses_.size() && below + masses_[box] < target) below += masses_[box++];
    for (Index axis = 0, rest = box; axis < edges_.cols(); ++axis, rest /= side()) {
      // What is left of the target places the point on the first axis, so that one parameter's points are in order.
      const double across = axis == 0 ? std::min(1.0, (target - below) / masses_[box]) : rng.uniform();
      points(i, axis) = std::lerp(edges_(rest % side(), axis), edges_(rest % side() + 1, axis), across);
    }
  }
  return points;
}

Array binnedQuantiles(const Array& edges, const Array& masses, const Array& probabilities) {
  const double total = masses.sum();
  Array quantiles(probabilities.size());
  Index bin = 0;
  double below = 0;
  for (Index i = 0; i < probabilities.size(); ++i) {
    const double target = probabilities[i] * total;
    while (bin + 1 < masses.size() && below + masses[bin] <= target) below += masses[bin++];
    const double across = masses[bin] > 0 ? std::min(1.0, (target - below) / masses[bin]) : 0;
    quantiles[i] = edges[bin] + across * (edges[bin + 1] - edges[bin]);
  }
  return quantiles;
}

}  // namespace ideal
