// Which of a psychometric function's parameters the data have measured.
#include <algorithm>

#include "models/assessment/caveats.hpp"
#include "models/psychometric/psychometric_posterior.hpp"

namespace ideal {

Verdict verdictOnThreshold(Interval interval, Interval tested) {
  const auto [low, high] = interval;
  if (low >= tested[0] && high <= tested[1]) return {};
  if (low >= tested[0]) return {.status = Status::above, .limit = std::min(low, tested[1])};
  if (high <= tested[1]) return {.status = Status::below, .limit = std::max(high, tested[0])};
  return {.status = Status::undetermined};
}

std::vector<Caveat> PsychometricPosterior::caveats(const Cells& given, const Approximation& found) const {
  std::vector<Caveat> all;
  if ((design_.yesNo || isLocated(given)) && hasOneResponse(given)) all.push_back(Caveat::singleResponse);
  const Parameter& lowest = parameters()[floor];
  if (!design_.yesNo && isBelowChance(given, lowest.fixed.value_or(lowest.prior.support()[0])))
    all.push_back(Caveat::belowChance);
  if (peaked_) {
    all.push_back(Caveat::peaked);
  } else if (!found.converged && axisOf(threshold) && std::abs(trendOf(pooledByLevel(cells()))) < clearTrend) {
    // Any threshold fits flat data, with a wide enough curve, so more draws would not find one.
    all.push_back(Caveat::flat);
  }
  return all;
}

// A curve that rises within the gap between two levels might as well be a step: only the prior says that it isn't.
Verdict PsychometricPosterior::verdictOnWidth(const Quantity& found, double midpoint) const {
  const auto next = std::ranges::upper_bound(cells(), midpoint, {}, &Cell::level);
  if (next == cells().begin() || next == cells().end()) return {};
  const double gap =
      positionOn(design_.shape.axis, next->level) - positionOn(design_.shape.axis, std::prev(next)->level);
  return found.median < gap ? Verdict{.status = Status::below, .limit = found.eti[1]} : Verdict{};
}

// Where the threshold isn't measured, nor is the width, nor the end of the curve that the levels never reach.
std::vector<Verdict> PsychometricPosterior::verdicts(const Approximation& found) const {
  const Interval tested = design_.tested;
  const auto summaryOf = [&](Index column) -> Quantity {
    const auto axis = axisOf(column);
    if (!axis) return {.median = found.draws(0, column), .eti = tested};
    return {.median = found.marginals[*axis].median, .eti = found.marginals[*axis].eti};
  };
  const Quantity midpoint = summaryOf(threshold);

  std::array<Verdict, columns> all{};
  all[threshold] = verdictOnThreshold(midpoint.eti, tested);
  if (const Status status = all[threshold].status; status == Status::estimate) {
    all[width] = verdictOnWidth(summaryOf(width), midpoint.median);
  } else {
    const Matrix sample = thinned(found.draws, 1000);
    const bool rising = (chancesAt(sample, tested[1]) - chancesAt(sample, tested[0])).sum() >= 0;
    all[width].status = Status::undetermined;
    if (status != (rising ? Status::below : Status::above)) all[ceiling].status = Status::undetermined;
    if (status != (rising ? Status::above : Status::below)) all[floor].status = Status::undetermined;
  }
  return mapped(free(), [&](const Free& one) { return all[one.column]; });
}

// As in a single fit, a threshold is an estimate only among the tested levels, and a width only where that is one.
Verdict PsychometricPosterior::jointVerdict(Index column,
                                            const std::function<std::optional<Interval>(Index)>& intervalOf) const {
  const std::optional<Interval> midpoint = intervalOf(threshold);
  if (column > width || !midpoint) return {};
  const Verdict verdict = verdictOnThreshold(*midpoint, design_.tested);
  return column == threshold || verdict.status == Status::estimate ? verdict : Verdict{.status = Status::undetermined};
}

}  // namespace ideal
