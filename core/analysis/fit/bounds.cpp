#include "analysis/fit/bounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/fit/caveats.hpp"
#include "analysis/fit/profile.hpp"
#include "diagnostics/quantity.hpp"
#include "models/detection/rating.hpp"
#include "models/psychometric/psychometric_curve.hpp"

namespace ideal {
namespace {

/// Whether the posterior runs level, however low, into the prior's end: it would gain mass for as far as the end moved.
bool runsLevelInto(const Array& draws, Interval support, std::size_t end) {
  const Array distances = (draws - support[end]).abs() / (support[1] - support[0]);
  const double last = real((distances < 0.1).count());
  const double before = real((distances < 0.2).count()) - last;
  return last > 0.002 * real(draws.size()) && last > before / 2 && last < 2 * before;
}

/// Whether the prior stops short of the parameter's own range on this side, and so decides the answer.
bool cutOff(const Parameter& parameter, const Array& draws, const Profile& profile, double side) {
  const Interval support = parameter.prior.support();
  const std::size_t end = side < 0 ? 0 : 1;
  const double ownEnd = rangeOf(parameter.domain)[end];
  if (support[end] == ownEnd) return false;
  return profile.allows(support[end]) || (std::isinf(ownEnd) && runsLevelInto(draws, support, end));
}

/// Whether a parameter's interval changes by a quarter between the lower and upper halves of another's draws.
bool follows(const Matrix& draws, Index column, Index leader, double leaderMedian) {
  std::array<std::vector<double>, 2> halves;
  const Matrix sample = thinned(draws, 4000);
  for (const auto& row : sample.rowwise()) halves[row[leader] < leaderMedian ? 0 : 1].push_back(row[column]);
  if (halves[0].empty() || halves[1].empty()) return true;
  const auto intervalOf = [](const std::vector<double>& half) {
    return equalTailedInterval(sorted(Eigen::Map<const Array>(half.data(), std::ssize(half))));
  };
  const Interval lower = intervalOf(halves[0]);
  const Interval upper = intervalOf(halves[1]);
  return std::abs(upper[0] - lower[0]) + std::abs(upper[1] - lower[1]) > 0.25 * (lower[1] - lower[0]);
}

Verdict verdictOn(const Parameter& parameter, const Array& draws, Interval eti, const Profile& profile) {
  const bool openBelow = profile.isOpen(-1) || cutOff(parameter, draws, profile, -1);
  const bool openAbove = profile.isOpen(+1) || cutOff(parameter, draws, profile, +1);
  if (openBelow && openAbove) return {.status = Status::undetermined};
  if (openAbove) return {.status = Status::above, .limit = profile.limitTowards(-1)};
  const bool ordinaryZero = parameter.domain == Domain::rate && parameter.prior.support()[0] == 0;
  if (!openBelow || ordinaryZero) {
    const auto [low, high] = eti;
    const bool vague = rangeOf(parameter.domain)[1] == 1 && high - low > 0.5;
    return {.status = vague ? Status::undetermined : Status::estimate};
  }
  return {.status = Status::below, .limit = profile.limitTowards(+1)};
}

/// A curve that rises within the gap between two levels might as well be a step: only the prior says that it isn't.
Verdict verdictOnWidth(const Posterior& posterior, const Quantity& width, double threshold) {
  const Cells& cells = posterior.cells();
  const auto next = std::ranges::upper_bound(cells, threshold, {}, &Cell::level);
  if (next == cells.begin() || next == cells.end()) return {};
  const Axis axis = posterior.reading().signedLevels ? Axis::linear : Axis::log;
  const double gap = placeOn(axis, next->level) - placeOn(axis, std::prev(next)->level);
  return width.median < gap ? Verdict{.status = Status::below, .limit = width.eti[1]} : Verdict{};
}

/// Where the threshold isn't measured, nor is the width, nor the end of the curve that the levels never reach.
std::vector<Verdict> verdictsOnCurve(const Posterior& posterior, const Approximation& found, Interval tested) {
  using enum PsychometricCurve::Column;
  const Matrix sample = thinned(found.draws, 1000);
  const auto summaryOf = [&](Index column) -> Quantity {
    const auto free = std::ranges::find(posterior.free(), column, &Posterior::Free::column);
    if (free == posterior.free().end()) return {.median = sample(0, column), .eti = tested};
    const Marginal& marginal = found.marginals[static_cast<std::size_t>(free - posterior.free().begin())];
    return {.median = marginal.median, .eti = marginal.eti};
  };
  const Quantity midpoint = summaryOf(threshold);

  std::array<Verdict, columns> all{};
  all[threshold] = verdictOnThreshold(midpoint.eti, tested);
  if (const Status status = all[threshold].status; status == Status::estimate) {
    all[width] = verdictOnWidth(posterior, summaryOf(width), midpoint.median);
  } else {
    const bool rising = (posterior.chancesAt(sample, tested[1]) - posterior.chancesAt(sample, tested[0])).sum() >= 0;
    all[width].status = Status::undetermined;
    if (status != (rising ? Status::below : Status::above)) all[ceiling].status = Status::undetermined;
    if (status != (rising ? Status::above : Status::below)) all[floor].status = Status::undetermined;
  }
  std::vector<Verdict> verdicts;
  for (const Posterior::Free& free : posterior.free()) verdicts.push_back(all[static_cast<std::size_t>(free.column)]);
  return verdicts;
}

/// Whether the ROC has a point off its edges for each of d′ and the SD ratio that is free. With fewer, the likelihood
/// has a ridge that runs on for ever, too curved for a profile to follow.
bool ratingsOverlap(const Posterior& posterior) {
  std::array lowest{infinity, infinity};
  std::array highest{-infinity, -infinity};
  for (const Cell& cell : posterior.cells()) {
    const std::size_t stimulus = cell.location == 1 ? 0 : 1;
    lowest[stimulus] = std::min(lowest[stimulus], cell.level);
    highest[stimulus] = std::max(highest[stimulus], cell.level);
  }
  const double innerPoints = std::max(0.0, std::ranges::min(highest) - std::ranges::max(lowest));
  const auto shapesRoc = [](const Posterior::Free& free) { return free.column <= RatingScale::sdRatio; };
  return innerPoints >= real(std::ranges::count_if(posterior.free(), shapesRoc));
}

}  // namespace

Verdict verdictOnThreshold(Interval interval, Interval tested) {
  const auto [low, high] = interval;
  if (low >= tested[0] && high <= tested[1]) return {};
  if (low >= tested[0]) return {.status = Status::above, .limit = std::min(low, tested[1])};
  if (high <= tested[1]) return {.status = Status::below, .limit = std::max(high, tested[0])};
  return {.status = Status::undetermined};
}

std::vector<Verdict> verdictsOn(const Posterior& posterior, const Approximation& found) {
  const auto allOf = [&](Status status) { return std::vector<Verdict>(posterior.free().size(), {.status = status}); };
  if (isPeaked(posterior)) return allOf(Status::undetermined);
  if (!found.converged) return allOf(lostOnFlatData(posterior, found) ? Status::undetermined : Status::unconverged);
  if (const auto& tested = posterior.reading().testedRange) return verdictsOnCurve(posterior, found, *tested);
  if (posterior.reading().categorical && !ratingsOverlap(posterior)) return allOf(Status::undetermined);
  std::vector<Verdict> verdicts;
  std::vector<std::size_t> cut;
  for (const Posterior::Free& free : posterior.free()) {
    const Array draws = thinned(found.draws.col(free.column), 400'000);
    const Profile profile(posterior, free, found.draws);
    if (cutOff(posterior.parameter(free), draws, profile, +1)) cut.push_back(verdicts.size());
    verdicts.push_back(verdictOn(posterior.parameter(free), draws, found.marginals[verdicts.size()].eti, profile));
  }
  // What rises and falls with a parameter that the prior's end decides is decided by that end too, and
  // so is any limit that the search found within it.
  for (const std::size_t leader : cut) {
    const Posterior::Free& free = posterior.free()[leader];
    const double median = found.marginals[leader].median;
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
      if (i == leader) continue;
      if (verdicts[i].limit || follows(found.draws, posterior.free()[i].column, free.column, median)) {
        verdicts[i] = {.status = Status::undetermined};
      }
    }
  }
  return verdicts;
}

}  // namespace ideal
