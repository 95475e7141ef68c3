#include "models/assessment/caveats.hpp"

#include <cmath>

#include "diagnostics/quantity.hpp"

namespace ideal {

bool hasOneResponse(const Cells& cells) {
  const double first = firstAnswers(cells);
  return first == 0 || first == summaryOf(cells).trials;
}

bool isBelowChance(const Cells& cells, double guessing) {
  const DataSummary data = summaryOf(cells);
  const double lucky = guessing * data.trials;
  return data.correct < lucky - 3 * std::sqrt(lucky * (1 - guessing));
}

double bestDeviance(const Posterior& posterior, const Matrix& draws,
                    const std::function<double(const Cell&)>& trialsOf) {
  double saturated = 0;
  for (const Cell& cell : posterior.cells()) {
    for (const double count : {cell.correct, cell.trials - cell.correct}) {
      if (count > 0) saturated += count * std::log(count / trialsOf(cell));
    }
  }
  return 2 * (saturated - posterior.logLikelihoods(thinned(draws, 50)).maxCoeff());
}

std::vector<Caveat> Posterior::caveats(const Cells& given, const Approximation& /*found*/) const {
  std::vector<Caveat> all;
  if (summaryOf(given).levels == 1) all.push_back(Caveat::singleLevel);
  if (isLocated(given) && hasOneResponse(given)) all.push_back(Caveat::singleResponse);
  if (isBelowChance(given, 0.5)) all.push_back(Caveat::belowChance);
  return all;
}

// The deviance must be six standard deviations over what a true model would leave. A cell adds 1 on average where it
// has many trials, and never more than 1.4 where it has few. Drift between blocks adds the logarithm of the factor by
// which it raises the variance.
bool Posterior::missesData(const Matrix& draws) const {
  // The default prior gives more overdispersion than this a chance under 2%.
  constexpr double mostCredibleDrift = 1.0 / 3;
  const auto [overdispersion, interval] = quantityOf(overdispersions(thinned(draws, 1000)));
  // Enough drift excuses any curve, so a need for it is itself the sign of a wrong one.
  if (overdispersion > mostCredibleDrift && interval[0] < interval[1]) return true;

  double ofDrift = 0;
  for (const Cell& cell : cells_) ofDrift += std::log1p((cell.trials - 1) * overdispersion * overdispersion);
  const double count = real(cells_.size());
  return bestDeviance(*this, draws, &Cell::trials) > 1.4 * count + ofDrift + 6 * std::sqrt(2 * count);
}

}  // namespace ideal
