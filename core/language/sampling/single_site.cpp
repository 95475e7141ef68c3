#include "language/sampling/single_site.hpp"

#include <algorithm>

namespace ideal::language {

void SingleSiteUpdate::update(PartProgram& program, Rng& rng, ChainPhase phase) {
  if (discrete_ && range_[1] - range_[0] < fewValues) {
    enumerate(program, rng);
    return;
  }
  if (phase == ChainPhase::approach && !discrete_) climb(program);
  const double moved = slice(program, rng, phase);
  if (phase == ChainPhase::sampling) return;
  tuned_ = std::min(tuned_ + 1, 30.0);
  width_ = std::max(std::lerp(width_, 3 * moved, 1 / (tuned_ + 1)), discrete_ ? 2 : 1e-300);
}

// It proposes one of the other values, which moves more often than a plain draw would (Liu 1996).
void SingleSiteUpdate::enumerate(PartProgram& program, Rng& rng) const {
  const double first = std::ceil(range_[0]);
  const auto count = static_cast<std::size_t>(range_[1] - first + 1);
  const auto held = static_cast<std::size_t>(program.input(place_) - first);
  const double own = program.localLogDensity(place_);
  std::array<double, fewValues> weights{};
  double others = 0;
  for (std::size_t value = 0; value < count; ++value) {
    if (value != held)
      others += weights[value] = std::exp(std::min(program.localLogDensity(place_, first + real(value)) - own, 700.0));
  }
  std::size_t chosen = 0;
  for (double left = others * rng.uniform(); chosen + 1 < count && left >= weights[chosen];) left -= weights[chosen++];
  // It sometimes rests, or indicators whose values are equally likely would turn over in step for ever.
  const double acceptance = 0.9 * std::min(others / (others - weights[chosen] + 1), 1.0);
  const bool moves = weights[chosen] > 0 && rng.bernoulli(acceptance);
  const double value = first + real(moves ? chosen : held);
  if (program.input(place_) != value) program.localLogDensity(place_, value);
}

// From far down a slope, a slice would take in every plateau beyond the peak, and might land on one.
void SingleSiteUpdate::climb(PartProgram& program) const {
  double best = program.input(place_);
  double height = program.localLogDensity(place_);
  const auto gains = [&](double step) {
    const double found = program.localLogDensity(place_, best + step);
    if (found <= height + 2) return false;
    best += step;
    height = found;
    return true;
  };
  for (double step : {width_ / 2, -width_ / 2}) {
    while (gains(step)) step *= 2;
  }
  program.localLogDensity(place_, best);
}

Interval SingleSiteUpdate::bracket(double from, Rng& rng, ChainPhase phase, auto inSlice) const {
  // Neighbouring values may have nothing in common, so a bounded count can land anywhere.
  if (discrete_ && range_[1] - range_[0] < 1e4) return {range_[0], range_[1] + 1};
  const double mostSteps = phase == ChainPhase::approach ? 3 : 64;
  // Now and then a wide one lets it cross to another peak.
  const double width = phase != ChainPhase::approach && rng.bernoulli(0.1) ? 16 * width_ : width_;
  double lower = from - width * rng.uniform();
  double upper = lower + width;
  const auto leftSteps = static_cast<int>(mostSteps * rng.uniform());
  for (int left = leftSteps; left > 0 && inSlice(lower); --left) lower -= width;
  for (int left = static_cast<int>(mostSteps) - 1 - leftSteps; left > 0 && inSlice(upper); --left) upper += width;
  return {lower, upper};
}

// A count k is treated as a continuous value between k and k + 1.
double SingleSiteUpdate::slice(PartProgram& program, Rng& rng, ChainPhase phase) const {
  const double held = program.input(place_);
  const double level = program.localLogDensity(place_) + std::log(rng.uniform());
  const auto inSlice = [&](double point) {
    const double value = discrete_ ? std::floor(point) : point;
    return value >= range_[0] && value <= range_[1] && program.localLogDensity(place_, value) > level;
  };
  const double from = discrete_ ? held + rng.uniform() : held;
  Interval ends = bracket(from, rng, phase, inSlice);
  for (int tries = 0; tries < 200; ++tries) {
    const double point = std::lerp(ends[0], ends[1], rng.uniform());
    if (inSlice(point)) return std::abs(point - from);
    ends[point < from ? 0 : 1] = point;
  }
  program.localLogDensity(place_, held);
  return 0;
}

}  // namespace ideal::language
