#include "analysis/fit/caveats.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/fit/observed.hpp"
#include "diagnostics/quantity.hpp"
#include "models/psychometric/psychometric_curve.hpp"
#include "models/psychometric/trend.hpp"

namespace ideal {
namespace {

/// The default prior gives more overdispersion than this a chance under 2%.
constexpr double mostCredibleDrift = 1.0 / 3;

/// Whether the best draw's deviance is six standard deviations over what a true model would leave. A cell adds 1 on
/// average where it has many trials, and never more than 1.4 where it has few. Drift between blocks adds the logarithm
/// of the factor by which it raises the variance.
bool missesData(const Posterior& posterior, const Matrix& draws) {
  const auto [overdispersion, interval] = quantityOf(posterior.valuesNamed(thinned(draws, 1000), "overdispersion"));
  // Enough drift excuses any curve, so a need for it is itself the sign of a wrong one.
  if (overdispersion > mostCredibleDrift && interval[0] < interval[1]) return true;

  std::array<double, 3> atLocation{};
  for (const Cell& cell : posterior.cells()) atLocation.at(static_cast<std::size_t>(cell.location)) += cell.trials;
  double saturated = 0;
  double ofDrift = 0;
  for (const Cell& cell : posterior.cells()) {
    ofDrift += std::log1p((cell.trials - 1) * overdispersion * overdispersion);
    const double outOf =
        posterior.reading().categorical ? atLocation.at(static_cast<std::size_t>(cell.location)) : cell.trials;
    for (const double count : {cell.correct, cell.trials - cell.correct}) {
      if (count > 0) saturated += count * std::log(count / outOf);
    }
  }
  const double deviance = 2 * (saturated - posterior.logLikelihoods(thinned(draws, 50)).maxCoeff());
  const double cells = real(posterior.cells().size());
  if (posterior.reading().categorical) {
    // Ratings have nearly as many parameters as cells, and the best draw leaves under 1 for each of those.
    const double freedom = std::max(1.0, cells - 2 - real(posterior.dimension()));
    return deviance > real(posterior.dimension()) + 1.4 * freedom + 6 * std::sqrt(2 * freedom);
  }
  return deviance > 1.4 * cells + ofDrift + 6 * std::sqrt(2 * cells);
}

/// Whether d′ is credibly below 0: most often, the stimulus or the answer is coded the wrong way round.
bool isReversed(const Posterior& posterior, const Matrix& draws) {
  return !posterior.reading().hasLevels && quantityOf(posterior.valuesNamed(thinned(draws, 4000), "dprime")).eti[1] < 0;
}

}  // namespace

bool isPeaked(const Posterior& posterior) {
  return posterior.reading().testedRange && turnsBack(pooledByLevel(posterior.cells()));
}

bool lostOnFlatData(const Posterior& posterior, const Approximation& found) {
  const bool seeksThreshold =
      posterior.reading().testedRange && !posterior.parameters()[PsychometricCurve::threshold].fixed;
  return !found.converged && seeksThreshold && std::abs(trendOf(pooledByLevel(posterior.cells()))) < clearTrend;
}

std::vector<Caveat> caveatsOf(const Cells& cells, const Posterior& posterior, const Approximation& found) {
  const DataSummary data = summaryOf(cells);
  std::vector<Caveat> caveats;
  const Reading& reading = posterior.reading();
  if (reading.hasLevels && data.levels == 1) caveats.push_back(Caveat::singleLevel);

  double firstAnswers = 0;
  for (const Cell& cell : cells) firstAnswers += cell.location == 1 ? cell.correct : cell.trials - cell.correct;
  const bool located = std::ranges::none_of(cells, [](const Cell& cell) { return cell.location == 0; });
  if ((located || reading.countsYeses) && (firstAnswers == 0 || firstAnswers == data.trials))
    caveats.push_back(Caveat::singleResponse);

  // Three standard errors under guessing: most often, answers coded the wrong way round.
  const double lucky = reading.guessing * data.trials;
  if (data.correct < lucky - 3 * std::sqrt(lucky * (1 - reading.guessing))) caveats.push_back(Caveat::belowChance);
  if (isReversed(posterior, found.draws)) caveats.push_back(Caveat::reversed);
  const bool peaked = isPeaked(posterior);
  if (peaked) caveats.push_back(Caveat::peaked);
  const bool explained = !caveats.empty() && caveats.back() != Caveat::singleLevel;
  if (!explained && found.converged && missesData(posterior, found.draws)) caveats.push_back(Caveat::poorFit);
  if (!peaked && lostOnFlatData(posterior, found)) caveats.push_back(Caveat::flat);
  return caveats;
}

}  // namespace ideal
