// Grid approximation, for up to three dimensions.
#include <algorithm>
#include <cmath>
#include <utility>

#include "inference/grid/grid.hpp"
#include "inference/modes.hpp"
#include "inference/run.hpp"
#include "inference/stopwatch.hpp"
#include "math/require.hpp"
#include "math/roots.hpp"

namespace ideal {
namespace {

/// Boxes along each axis, round by round.
std::vector<Index> sidesFor(Index dimension) {
  require<"tooManyGridDimensions">(dimension <= 3, real(dimension));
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
      const double target = std::lerp(stretched(-reach), stretched(reach), real(edge) / real(side));
      edges(edge, axis) = boundary(-reach, reach, 100, [&](double x) { return stretched(x) < target; });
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

/// Finds the region that holds the mass with coarse grids over the whole prior, then covers it with finer ones.
/// Each round moves the edges to where the last one found mass, so a narrow peak and a wide plateau are both resolved.
class GridRun final : public Run {
 public:
  GridRun(const Density& density, Readout readout, const RunPlan& plan)
      : density_(density),
        readout_(std::move(readout)),
        seed_(plan.chains.seed),
        draws_(plan.draws ? *plan.draws * plan.chains.chains : static_cast<Index>(plan.budget.firstDraws)) {}

  bool advance() override {
    if (!stopwatch_.time([&] { return refine(); })) return false;
    Rng rng(seed_, Purpose::resampling);
    found_ = {.method = "grid",
              .draws = readout_.valuesAt(grid_.resample(draws_, rng)),
              .logEvidence = grid_.logMass(),
              .converged = resolved_};
    for (Index axis = 0; axis < grid_.edges().cols(); ++axis) found_->marginals.push_back(marginalAlong(axis));
    return true;
  }

  double progress() const override {
    double finished = real(grid_.scored());
    double total = 0;
    for (std::size_t round = 0; round <= std::max(round_, usualLastRound); ++round) {
      const double boxes = std::pow(real(sides_[round]), real(density_.dimension()));
      total += boxes;
      if (round < round_) finished += boxes;
    }
    return finished / total;
  }

  const Approximation* approximation() override { return found_ ? &*found_ : nullptr; }
  double seconds() const override { return stopwatch_.seconds(); }

 private:
  /// One slice of the scoring. Returns true once the last round is over.
  bool refine() {
    if (!grid_.evaluate(density_)) return false;
    grid_.allowForCurvature();
    resolved_ = round_ >= usualLastRound && agree(previous_, grid_);
    if (resolved_ || round_ + 1 == sides_.size()) return true;
    ++round_;
    previous_ = std::exchange(grid_, Grid(edgesFollowing(grid_, sides_[round_])));
    return false;
  }

  Marginal marginalAlong(Index axis) const {
    const Readout::Monitored& monitored = readout_.monitored[axis];
    const auto valuesAt = [&](const Array& coordinates) -> Array {
      return readout_.valuesAt(coordinates.matrix().replicate(1, grid_.edges().cols())).col(monitored.column);
    };
    const Array edges = grid_.edges().col(axis);
    const Array masses = grid_.marginal(axis);
    const Array centres = (edges.head(grid_.side()) + edges.tail(grid_.side())) / 2;
    const Array heights = Array::NullaryExpr(grid_.side(), [&](Index box) {
      return masses[box] > 0 ? masses[box] / (monitored.jacobian(centres[box]) * (edges[box + 1] - edges[box])) : 0;
    });
    const Array shares = binCentres({0, 1}, 10'000);
    return marginalOf(valuesAt(binnedQuantiles(edges, masses, shares)), monitored.support,
                      {.x = valuesAt(centres), .y = heights});
  }

  const Density& density_;
  Readout readout_;
  Seed seed_;
  Index draws_;
  Stopwatch stopwatch_;
  std::vector<Index> sides_ = sidesFor(density_.dimension());
  std::size_t round_ = 0;
  Grid grid_{stopwatch_.time([&] { return edgesAround(findModes(density_), sides_.front()); })};
  Grid previous_ = grid_;
  /// Whether the last two rounds agree.
  bool resolved_ = false;
  std::optional<Approximation> found_;
};

}  // namespace

std::unique_ptr<Run> startGridRun(const Density& density, Readout readout, const RunPlan& plan) {
  return std::make_unique<GridRun>(density, std::move(readout), plan);
}

}  // namespace ideal
