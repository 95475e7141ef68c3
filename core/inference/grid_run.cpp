#include "inference/grid/refining_grid.hpp"
#include "inference/run.hpp"

namespace ideal {
namespace {

constexpr Index quantilesPerMarginal = 10'000;
constexpr Index defaultDraws = 10'000;

Marginal marginalOf(const Grid& grid, Index axis, const Coordinate& coordinate, Interval support) {
  const Array edges = grid.edges().col(axis);
  const Array masses = grid.marginal(axis);
  const double half = 0.5 / quantilesPerMarginal;
  Array quantiles = binnedQuantiles(edges, masses, Array::LinSpaced(quantilesPerMarginal, half, 1 - half));
  mapRows(quantiles.matrix(), quantiles, [&](auto load) { return coordinate.map(load(0)).value; });

  Curve density{.x = Array(grid.side()), .y = Array(grid.side())};
  for (Index box = 0; box < grid.side(); ++box) {
    const auto [value, slope] = coordinate.map((edges[box] + edges[box + 1]) / 2);
    density.x[box] = value;
    density.y[box] = masses[box] > 0 ? masses[box] / (slope * (edges[box + 1] - edges[box])) : 0;
  }
  return ideal::marginalOf(quantiles, support, density);
}

class GridRun final : public Run {
 public:
  GridRun(const Posterior& posterior, const RunSettings& settings)
      : posterior_(posterior), settings_(settings), refining_(posterior, findModes(posterior)) {}

  bool advance() override {
    finished_ = refining_.advance();
    return finished_;
  }

  double progress() const override { return refining_.progress(); }

  std::optional<Approximation> approximation() override {
    if (!finished_) return std::nullopt;
    const Grid& grid = refining_.grid();
    Rng rng(settings_.chains.seed, Purpose::resampling);
    const Index draws = settings_.draws ? *settings_.draws * settings_.chains.chains : defaultDraws;
    Approximation found{.method = "grid",
                        .draws = posterior_.valuesAt(grid.resample(draws, rng)),
                        .logEvidence = grid.logMass(),
                        .converged = refining_.resolved()};
    for (Index axis = 0; const auto& free : posterior_.free())
      found.marginals.push_back(marginalOf(grid, axis++, free.coordinate, posterior_.parameter(free).prior.support()));
    return found;
  }

 private:
  const Posterior& posterior_;
  RunSettings settings_;
  RefiningGrid refining_;
  bool finished_ = false;
};

}  // namespace

std::unique_ptr<Run> gridRun(const Posterior& posterior, const RunSettings& settings) {
  return std::make_unique<GridRun>(posterior, settings);
}

}  // namespace ideal
