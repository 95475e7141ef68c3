#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "diagnostics/approximation.hpp"
#include "inference/draws.hpp"
#include "inference/plan.hpp"
#include "math/readout.hpp"

namespace ideal {

/// All that another worker needs to draw some of a run's chains, given the same density and plan.
struct ChainOrder {
  /// Its place in the plan, and its seed.
  int attempt;
  Seed seed;
  /// Each length to which the chains have been asked to grow, in order.
  std::vector<int> lengths;
  /// Chain c is drawn by worker c mod `workers`. Worker 0 holds the run.
  int workers;
  int worker;
};

/// Inference on one density, done a slice at a time. Every fit is made by one.
class Run {
 public:
  virtual ~Run() = default;

  /// One slice of the work. Returns true once it is over.
  virtual bool advance() = 0;
  virtual double progress() const = 0;
  /// As it stands, until the next call; null while there is too little to show.
  virtual const Approximation* approximation() = 0;
  /// Spent on inference by all the workers, which leaves out the diagnostics.
  virtual double seconds() const = 0;

  // Other workers can help. Each starts the same run, and is asked only to `drawFor` the first one's orders.
  // The result doesn't depend on how many there are, or on when their draws arrive.

  /// Shares the chains among up to this many workers, itself included. Nothing while there are no chains to share.
  virtual std::optional<ChainOrder> share(int /*workers*/) { return std::nullopt; }
  /// One slice of a helper's work, which may bring no draws yet. Nothing once the order is filled.
  virtual std::optional<ChainSlice> drawFor(const ChainOrder& /*order*/) { return std::nullopt; }
  virtual void receive(const ChainSlice& /*slice*/) {}
  /// Whether `advance` can do nothing until a helper's draws arrive.
  virtual bool waiting() const { return false; }
};

std::unique_ptr<Run> startGridRun(const Density& density, Readout readout, const RunPlan& plan);
std::unique_ptr<Run> startChainRun(const Density& density, Readout readout, RunPlan plan);
/// For a plan whose attempts are all `SamplerRecipe`s, which need no density.
std::unique_ptr<Run> startChainRun(Readout readout, RunPlan plan);

/// The density must outlive the run.
inline std::unique_ptr<Run> startRun(const Density& density, Readout readout, RunPlan plan) {
  if (std::holds_alternative<GridMethod>(plan.attempts.front().method))
    return startGridRun(density, std::move(readout), plan);
  return startChainRun(density, std::move(readout), std::move(plan));
}

}  // namespace ideal
