#pragma once

#include "inference/grid/refining_grid.hpp"
#include "inference/run.hpp"
#include "inference/stopwatch.hpp"

namespace ideal {

class GridRun final : public Run {
 public:
  GridRun(const Density& density, Readout readout, const RunPlan& plan);

  bool advance() override;
  double progress() const override { return refining_.progress(); }
  const Approximation* approximation() override { return found_ ? &*found_ : nullptr; }
  double seconds() const override { return stopwatch_.seconds(); }

 private:
  Marginal marginalAlong(Index axis) const;

  Readout readout_;
  Seed seed_;
  Index draws_;
  Stopwatch stopwatch_;
  RefiningGrid refining_;
  std::optional<Approximation> found_;
};

}  // namespace ideal
