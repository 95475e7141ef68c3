#include "inference/grid/refining_grid.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "math/require.hpp"
#include "math/roots.hpp"

namespace ideal {
namespace {

std::vector<Index> sidesFor(Index dimension) {
  require<"tooManyGridDimensions">(dimension <= RefiningGrid::mostDimensions, real(dimension));
  if (dimension <= 1) return {128, 256, 256, 1024, 4096};
  if (dimension == 2) return {48, 48, 96, 192, 384, 768};
  return {25, 25, 40, 64, 96, 144};
}

/// The rounds after this one are run only while the last two disagree.
constexpr std::size_t usualLastRound = 3;

/// Grows fastest at the prior's median. That is often a special value, as a belief of ½ is, where a thin sheet of mass
/// may lie with no peak of its own.
double nearMedian(double coordinate) { return std::asinh(coordinate / 1e-3); }

/// Fine at every peak and at the prior's median, and widening to take in the prior.
Matrix edgesAround(const Modes& modes, Index side) {
  constexpr double priorReach = 12;
  Matrix edges(side + 1, modes.front().point.size());
  for (Index axis = 0; axis < edges.cols(); ++axis) {
    double reach = priorReach;
    for (const Mode& mode : modes) reach = std::max(reach, std::abs(mode.point[axis]) + priorReach / 2);
    const auto stretched = [&](double x) {
      double sum = 0.2 * nearMedian(x);
      for (const Mode& mode : modes) sum += std::asinh((x - mode.point[axis]) / std::sqrt(mode.covariance(axis, axis)));
      return sum;
    };
    for (Index edge = 0; edge <= side; ++edge) {
      const double place = std::lerp(stretched(-reach), stretched(reach), real(edge) / real(side));
      edges(edge, axis) = boundary(-reach, reach, 100, [&](double x) { return stretched(x) < place; });
    }
  }
  return edges;
}

/// Each item, plus its neighbours on both sides.
Array withNeighbours(const Array& values) {
  const Index n = values.size();
  Array sums = values;
  sums.head(n - 1) += values.tail(n - 1);
  sums.tail(n - 1) += values.head(n - 1);
  return sums;
}

/// How many of the next grid's boxes each of these deserves, in proportion.
Array sharesOf(const Array& edges, const Array& masses) {
  const Index n = masses.size();
  const Array widths = edges.tail(n) - edges.head(n);
  const Array densities = masses / widths;
  // The cube root keeps the tails as well covered as the peak. A box that is empty at its centre may hold its
  // neighbour's flank, up to a cliff.
  const Array heights = withNeighbours(densities.pow(1.0 / 3));
  const Array smooth = heights * widths;

  const Array steps = (densities.tail(n - 1) - densities.head(n - 1)).abs();
  const Array between = (steps * widths.tail(n - 1).min(widths.head(n - 1))).sqrt();
  Array steep = Array::Zero(n);
  steep.head(n - 1) += between;
  steep.tail(n - 1) += between;

  const Array stretched = edges.unaryExpr(&nearMedian);
  const Array central = heights / heights.maxCoeff() * (stretched.tail(n) - stretched.head(n));
  return 2 * smooth / smooth.sum() + steep / steep.sum() + central / 20;
}

Matrix edgesFollowing(const Grid& grid, Index side) {
  Matrix edges(side + 1, grid.edges().cols());
  for (Index axis = 0; axis < edges.cols(); ++axis) {
    const Array old = grid.edges().col(axis);
    edges.col(axis) =
        binnedQuantiles(old, sharesOf(old, grid.marginal(axis)), Array::LinSpaced(side + 1, 0.002, 0.998));
  }
  return edges;
}

/// Whether each of the fine grid's quantiles is where the coarse one puts it, give or take a share of the mass that is
/// about a fortieth of a standard deviation in a normal's middle, and a twentieth in its tails.
bool agree(const Grid& coarse, const Grid& fine) {
  const Array shares{{0.025, 0.25, 0.5, 0.75, 0.975}};
  const Array slack = 0.02 * (shares * (1 - shares)).sqrt();
  for (Index axis = 0; axis < fine.edges().cols(); ++axis) {
    const auto quantilesOf = [&](const Grid& grid, const Array& at) {
      return binnedQuantiles(grid.edges().col(axis), grid.marginal(axis), at);
    };
    const Array found = quantilesOf(fine, shares);
    if ((found < quantilesOf(coarse, shares - slack) || found > quantilesOf(coarse, shares + slack)).any())
      return false;
  }
  return std::abs(fine.logMass() - coarse.logMass()) < 0.02;
}

}  // namespace

RefiningGrid::RefiningGrid(const Density& density, const Modes& modes)
    : density_(density),
      sides_(sidesFor(density.dimension())),
      grid_(edgesAround(modes, sides_.front())),
      previous_(grid_) {}

bool RefiningGrid::advance() {
  if (!grid_.evaluate(density_)) return false;
  grid_.allowForCurvature();
  resolved_ = round_ >= usualLastRound && agree(previous_, grid_);
  if (resolved_ || round_ + 1 == sides_.size()) return true;
  ++round_;
  previous_ = std::exchange(grid_, Grid(edgesFollowing(grid_, sides_[round_])));
  return false;
}

double RefiningGrid::progress() const {
  double finished = real(grid_.scored());
  double total = 0;
  for (std::size_t round = 0; round <= std::max(round_, usualLastRound); ++round) {
    const double boxes = std::pow(real(sides_[round]), real(density_.dimension()));
    total += boxes;
    if (round < round_) finished += boxes;
  }
  return finished / total;
}

}  // namespace ideal
