#pragma once

#include <vector>

#include "inference/kernels/kernel.hpp"

namespace ideal {

/// Some of a density's coordinates, and the kernel that updates them.
struct BlockUpdate {
  std::vector<Index> axes;
  KernelRecipe kernel;
};

/// Updates each block in turn, given the rest of the state: Metropolis-within-Gibbs (Tierney 1994, Section 2.4).
KernelRecipe sweepKernel(const std::vector<BlockUpdate>& blocks);

}  // namespace ideal
