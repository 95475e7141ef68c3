#pragma once

#include <functional>

#include "inference/importance/evidence.hpp"
#include "inference/run.hpp"
#include "inference/stopwatch.hpp"

namespace ideal {

/// Works down a plan's attempts. Each warms up its chains and lengthens them until they are good enough, or fails.
class ChainRun final : public Run {
 public:
  ChainRun(const Density* density, Readout readout, RunPlan plan);

  bool advance() override;
  double progress() const override;
  const Approximation* approximation() override;
  double seconds() const override { return stopwatch_.seconds() + secondsOnChains_; }

  std::optional<ChainOrder> share(int workers) override;
  std::optional<ChainSlice> drawFor(const ChainOrder& order) override;
  void receive(const ChainSlice& slice) override;
  bool waiting() const override { return prepared_ && !finished_ && !draws_.canCount() && !nextChain(); }

 private:
  /// How far this worker has taken one chain.
  struct Cursor {
    Index warmUpLeft;
    Index length = 0;
    double seconds = 0;

    Index steps() const { return length - warmUpLeft; }
  };

  const Attempt& attempt() const { return plan_.attempts[order_.attempt]; }
  Index warmUpSteps() const;
  void startSampler();
  void startAttempt();
  /// Starts the next attempt that remedies the failure. Returns false if there is none.
  bool recoverFrom(Failure failure);
  void lengthenTo(Index length);
  Index perChain(double draws) const;

  bool owns(Index chain) const { return chain % order_.workers == order_.worker; }
  std::optional<Index> leastAdvanced(const std::function<bool(Index, const Cursor&)>& eligible) const;
  std::optional<Index> nextChain() const;
  ChainSlice advanceChain(Index chain);

  void countDraws();
  Approximation diagnosed() const;
  void review();

  /// Null where the samplers bring their own.
  const Density* density_;
  Readout readout_;
  RunPlan plan_;
  Stopwatch stopwatch_;
  double secondsOnChains_ = 0;
  Modes modes_;

  ChainOrder order_;
  std::unique_ptr<Sampler> sampler_;
  bool prepared_ = false;
  std::vector<Cursor> cursors_;
  Draws draws_;

  bool finished_ = false;
  std::optional<Approximation> found_;
  std::optional<Evidence> evidence_;
};

}  // namespace ideal
