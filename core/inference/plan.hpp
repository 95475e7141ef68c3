// How a run goes about its work: what it tries, where it starts, and when it has enough.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "inference/kernels/kernel.hpp"
#include "inference/sampler.hpp"

namespace ideal {

/// How an attempt can fail.
enum class Failure : std::uint8_t {
  /// The independence sampler's proposal misses part of the posterior.
  poorProposal,
  /// The independence sampler seldom moves, but its chains agree.
  slow,
  /// It seldom moves, and they don't.
  stuck,
  diverged,
};

/// The two methods that need no kernel.
struct GridMethod {};
struct IndependenceMethod {
  /// It keeps one of every `stride` steps.
  Index stride = 1;
};

/// Chains that bring their own starts and tuning, as a compiled model's do.
struct SamplerRecipe {
  std::string name;
  std::function<std::unique_ptr<Sampler>(ChainSettings)> make;
  Index warmUpSteps;
};

/// One way to approximate a density. After a failure, a run starts again with the next attempt that `remedies` it.
struct Attempt {
  std::variant<GridMethod, IndependenceMethod, KernelRecipe, SamplerRecipe> method;
  bool newSeed = false;
  std::vector<Failure> remedies{};
};

/// For a run that was not told how many draws to take. The draws are those of all its chains together.
struct Budget {
  double effectiveDraws = 4000;
  double firstDraws = 10'000;
  double mostDraws = 400'000;
  /// A posterior that needs the longest trajectories would otherwise take minutes to be found unconverged.
  double mostEvaluations = 3'000'000;
  /// While it has made fewer than this many, it takes up to ten times its first draws, in which a rare region may show.
  double leastEvaluations = 0;
  /// Chains that gain fewer than 100 effective draws in this many are given up.
  double patientEvaluations = infinity;
};

struct RunPlan {
  std::vector<Attempt> attempts;
  ChainSettings chains{};
  /// For each chain.
  std::optional<Index> draws{};
  Budget budget{};
  /// Without one, the run searches for the density's modes. Only that lets it use a grid or the independence sampler,
  /// and give the evidence. A hierarchy has no mode, so it must be given a start.
  std::optional<Start> start{};
};

/// The attempts behind each method that a user can name: auto, grid, metropolis or nuts.
std::vector<Attempt> attemptsFor(const std::string& method, Index dimension);

/// NUTS, and then NUTS with much shorter steps if it diverges.
std::vector<Attempt> nutsAttempts(KernelRecipe usual, KernelRecipe careful);

}  // namespace ideal
