#include "inference/plan.hpp"

#include <utility>

#include "inference/importance/importance.hpp"
#include "inference/kernels/metropolis.hpp"
#include "inference/kernels/nuts.hpp"

namespace ideal {

std::vector<Attempt> nutsAttempts(KernelRecipe usual, KernelRecipe careful) {
  return {{.method = std::move(usual)}, {.method = std::move(careful), .remedies = {Failure::diverged}}};
}

std::vector<Attempt> attemptsFor(const std::string& method, Index dimension) {
  using enum Failure;
  if (method == "grid" || dimension == 0) return {{.method = GridMethod{}}};
  if (method == "metropolis") return {{.method = metropolisKernel()}};
  const KernelRecipe careful = nutsKernel(0.97);
  if (method == "nuts" || dimension > ImportanceSampler::mostDimensions) return nutsAttempts(nutsKernel(), careful);

  // Fitting a proposal can lose a thin peak by chance, and NUTS would lose it too, so it gets a few more tries.
  const Attempt again{.method = IndependenceMethod{}, .newSeed = true, .remedies = {poorProposal}};
  // Its steps are so cheap that it is worth taking eight to a draw before giving way to NUTS.
  const Attempt patient{.method = IndependenceMethod{.stride = 8}, .remedies = {slow, stuck}};
  const Attempt nuts{.method = careful, .remedies = {poorProposal, stuck}};
  return {{.method = IndependenceMethod{}}, again, again, again, patient, nuts};
}

}  // namespace ideal
