// The default verdicts: whether the data, and not the prior, give each parameter's answer.
#include <array>
#include <cmath>

#include "models/assessment/profile.hpp"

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
  const auto intervalOf = [](const std::vector<double>& half) { return equalTailedInterval(sorted(arrayOf(half))); };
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

}  // namespace

std::vector<Verdict> Posterior::verdicts(const Approximation& found) const {
  std::vector<Verdict> verdicts;
  std::vector<std::size_t> cut;
  for (const Free& free : free_) {
    const Array draws = thinned(found.draws.col(free.column), 400'000);
    const Profile profile(*this, free, found.draws);
    if (cutOff(parameter(free), draws, profile, +1)) cut.push_back(verdicts.size());
    verdicts.push_back(verdictOn(parameter(free), draws, found.marginals[verdicts.size()].eti, profile));
  }
  // What rises and falls with a parameter that the prior's end decides is decided by that end too, and
  // so is any limit that the search found within it.
  for (const std::size_t leader : cut) {
    const Free& free = free_[leader];
    const double median = found.marginals[leader].median;
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
      if (i == leader) continue;
      if (verdicts[i].limit || follows(found.draws, free_[i].column, free.column, median)) {
        verdicts[i] = {.status = Status::undetermined};
      }
    }
  }
  return verdicts;
}

}  // namespace ideal
