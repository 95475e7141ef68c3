#include "inference/run.hpp"

#include <utility>

#include "inference/chain_run.hpp"
#include "inference/grid/grid_run.hpp"

namespace ideal {

std::unique_ptr<Run> startRun(const Density& density, Readout readout, RunPlan plan) {
  if (plan.attempts.front().method == "grid") return std::make_unique<GridRun>(density, std::move(readout), plan);
  return std::make_unique<ChainRun>(density, std::move(readout), std::move(plan));
}

}  // namespace ideal
