#include "analysis/fit/prediction.hpp"

#include <algorithm>
#include <span>

#include "diagnostics/summary.hpp"
#include "math/counts.hpp"
#include "math/require.hpp"
#include "math/roots.hpp"
#include "models/beta_binomial_likelihood.hpp"

namespace ideal {
namespace {

constexpr Index drawsForChances = 1000;
/// So few draws give only a rough band, however finely the counts are mixed.
constexpr Index roughBelow = 400;
constexpr double mostRerunTrials = 20'000;

PredictedCount summarised(const CountMixture& counts) {
  return {.mean = counts.mean(),
          .sd = counts.sd(),
          .interval = {counts.quantile(lowerTail), counts.quantile(1 - lowerTail)}};
}

/// `cells` are those of one level.
Rerun rerunLevel(const Posterior& posterior, std::span<const Cell> cells, const Matrix& draws, const Array& lapses) {
  double trials = 0;
  std::vector<Array> chances;
  for (const Cell& cell : cells) {
    trials += cell.trials;
    chances.push_back(posterior.chances(draws, cell));
  }
  CountMixture givenLocations(static_cast<Index>(trials));
  CountMixture givenResponses(static_cast<Index>(trials));
  for (Index draw = 0; draw < draws.rows(); ++draw) {
    // Two answers to one decision differ only if exactly one of them slips.
    const double slip = lapses[draw] / 2;
    const double rightThenWrong = slip * (1 - slip);
    CountDistribution fresh;
    CountDistribution repeated;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const double chance = chances[i][draw];
      const auto right = static_cast<Index>(cells[i].correct);
      const auto all = static_cast<Index>(cells[i].trials);
      fresh = fresh + binomial(all, chance);
      repeated = repeated + binomial(right, slip > 0 ? 1 - rightThenWrong / chance : 1) +
                 binomial(all - right, slip > 0 ? rightThenWrong / (1 - chance) : 0);
    }
    givenLocations.add(fresh);
    givenResponses.add(repeated);
  }
  return {.level = cells.front().level,
          .trials = trials,
          .givenLocations = summarised(givenLocations),
          .givenResponses = summarised(givenResponses)};
}

}  // namespace

Prediction predict(const Posterior& posterior, const Matrix& draws, const std::vector<double>& levels, int trials) {
  requireWithin<"trialsPerPredictedBlock">(trials, 1, mostPredictedTrials);
  requireWithin<"numberOfPredictedLevels">(real(levels.size()), 1, 10'000);
  const Matrix sample = thinned(draws, drawsForChances);
  // Counts are mixed exactly over this many values of the chance, so a band has no noise of its own.
  const Index drawsForCounts = sample.rows() < roughBelow ? 25 : 125;
  const Array overdispersions = posterior.overdispersions(sample);
  const auto spreadAt = [&](Index k) {
    const double overdispersion = overdispersions[k * overdispersions.size() / drawsForCounts];
    return overdispersion > 0 ? blockSpread(overdispersion) : 0;
  };
  const Array x = arrayOf(levels);
  Prediction prediction{.chance = bandOver(x), .proportion = bandOver(x), .trials = trials};
  for (Index i = 0; i < x.size(); ++i) {
    posterior.validate(x[i]);
    const Array chances = sorted(posterior.chancesAt(sample, x[i]));
    setQuantiles(prediction.chance, i, [&](double p) { return quantile(chances, p); });
    CountMixture counts(trials);
    for (Index k = 0; k < drawsForCounts; ++k)
      counts.add(binomial(trials, quantile(chances, (real(k) + 0.5) / real(drawsForCounts)), spreadAt(k)));
    setQuantiles(prediction.proportion, i, [&](double p) { return counts.quantile(p) / trials; });
  }
  return prediction;
}

std::vector<Rerun> rerun(const Posterior& posterior, const Matrix& draws) {
  const Matrix sample = thinned(draws, 400);
  const Parameters& parameters = posterior.parameters();
  const Index lapse = std::ranges::find(parameters, "lapse", &Parameter::name) - parameters.begin();
  const Array lapses = lapse < sample.cols() ? Array(sample.col(lapse)) : Array::Zero(sample.rows());
  const auto sameLevel = [](const Cell& one, const Cell& next) { return one.level == next.level; };
  std::vector<Rerun> reruns;
  for (const std::span<const Cell> cells : std::views::chunk_by(posterior.cells(), sameLevel)) {
    const bool affordable = std::ranges::all_of(cells, [](const Cell& cell) { return cell.trials <= mostRerunTrials; });
    if (affordable) reruns.push_back(rerunLevel(posterior, cells, sample, lapses));
  }
  return reruns;
}

std::vector<Array> priorCurves(const Posterior& posterior, const std::vector<double>& levels, Seed seed) {
  constexpr Index curves = 24;
  Rng rng(seed, Purpose::resampling, 2);
  Matrix points(curves, posterior.dimension());
  for (Index axis = 0; const Posterior::Free& free : posterior.free()) {
    for (double& coordinate : points.col(axis++)) {
      const double share = rng.uniform();
      coordinate = boundary(-30, 30, 20, [&](double u) {
        return posterior.parameter(free).prior.cdf(free.coordinate.valueAt(u)) < share;
      });
    }
  }
  const Matrix values = posterior.valuesAt(points);
  Matrix chances(curves, std::ssize(levels));
  for (Index i = 0; const double level : levels) chances.col(i++) = posterior.chancesAt(values, level);
  std::vector<Array> found;
  for (const auto& curve : chances.rowwise()) found.emplace_back(curve.transpose());
  return found;
}

}  // namespace ideal
