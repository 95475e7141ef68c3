// A search for the fewest conflicts (Minton, Johnston, Philips and Laird 1992).
#include "language/sampling/repair.hpp"

#include <algorithm>

namespace ideal::language {
namespace {

/// Later sweeps reach further.
double candidateNear(double held, const Expr& coordinate, int sweep, Rng& rng) {
  const double leap = rng.normal() * std::exp(std::lerp(-1.0, std::min(2.0 + sweep, 16.0), rng.uniform()));
  if (coordinate.isSmooth()) return rng.bernoulli(0.2) ? rng.normal() : held + leap;
  const auto [lower, upper] = coordinate.range();
  if (upper - lower < 1000 && rng.bernoulli(0.5)) return lower + std::floor((upper - lower + 1) * rng.uniform());
  return std::min(std::max(std::round(held + leap), lower), upper);
}

void mend(PartProgram& program, Index place, int sweep, Rng& rng) {
  const Expr& coordinate = program.part().unknowns[place].coordinate;
  double best = program.input(place);
  Index fewest = program.localFaults(place);
  if (fewest == 0) return;
  for (int tries = 0; tries < 12 && fewest > 0; ++tries) {
    const double candidate = candidateNear(best, coordinate, sweep, rng);
    program.localLogDensity(place, candidate);
    const Index faults = program.localFaults(place);
    // Some faults go only when several unknowns move, so they may wander, but not off to extremes.
    const bool wanders =
        sweep > 2 && std::abs(candidate) <= std::max(std::abs(best), coordinate.isSmooth() ? 4.0 : 1000.0);
    if (faults > fewest || (faults == fewest && !wanders)) continue;
    fewest = faults;
    best = candidate;
  }
  program.localLogDensity(place, best);
}

}  // namespace

Vector repaired(PartProgram& program, Vector state, Rng& rng) {
  const double giveUp = program.work() + 3e8 + 100 * program.cost();
  program.load(state);
  for (int sweep = 0; program.logDensity() == -infinity && sweep < 2000 && program.work() < giveUp; ++sweep) {
    for (Index place = 0; place < program.unknowns() && program.work() < giveUp; ++place)
      mend(program, place, sweep, rng);
  }
  std::copy_n(&program.input(0), program.unknowns(), state.data());
  return state;
}

}  // namespace ideal::language
