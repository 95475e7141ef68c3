#include "analysis/lab/next_level.hpp"

#include "analysis/lab/psi_grid.hpp"
#include "math/require.hpp"

namespace ideal {
namespace {

/// Efficiency needs only the threshold. Aiming at the exponent as well on every trial widens its interval.
constexpr int trialsPerExponentTrial = 4;
constexpr int constantLevels = 7;
constexpr double heldOctavesAboveThreshold = 1.0 / 3;
/// Of the range, on each trial of practice.
constexpr double practiceFall = 0.05;

/// Every level comes once in each round of seven.
int constantLevel(int trial, Seed seed) {
  std::array<int, constantLevels> order{};
  for (int next = 0; int& level : order) level = next++;
  Rng rng(seed, Purpose::resampling, trial / constantLevels);
  for (std::size_t left = order.size(); left > 1; --left) {
    std::swap(order[left - 1], order[static_cast<std::size_t>(rng.uniform() * real(left))]);
  }
  return order[trial % constantLevels];
}

}  // namespace

double nextLevel(const NextLevelRequest& request) {
  const Apparatus apparatus(request.task, request.noise);
  const auto onLadder = [&](double octave) {
    return apparatus.levelAt(std::round(std::clamp(octave, 0.0, real(apparatus.octaves)) * PsiGrid::stepsPerOctave) /
                             PsiGrid::stepsPerOctave);
  };
  double trials = 0;
  for (const Cell& cell : request.cells) trials += cell.trials;
  requireWithin<"numberOfTrials">(trials, 0, 1e7);

  if (request.rule == LevelRule::practice) return onLadder(apparatus.octaves * (1 - practiceFall * trials));
  if (request.rule == LevelRule::constant) {
    return onLadder(apparatus.octaves * real(constantLevel(static_cast<int>(trials), request.seed)) /
                    (constantLevels - 1));
  }
  const PsiGrid grid(apparatus, request.cells);
  if (request.rule == LevelRule::held) return onLadder(grid.thresholdOctave() + heldOctavesAboveThreshold);
  return grid.mostInformativeLevel(static_cast<int>(trials) % trialsPerExponentTrial == 0);
}

}  // namespace ideal
