#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "analysis/fit/fit_result.hpp"
#include "inference/run.hpp"
#include "inference/stopwatch.hpp"

namespace ideal {

/// What one kind of fit adds to a `Run`: the density to run on, and what to say of the draws.
class Subject {
 public:
  Subject() = default;
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  virtual ~Subject() = default;

  /// One slice of whatever comes before the run. Gives the run once it can start.
  virtual std::unique_ptr<Run> start() = 0;
  /// Fills in all but how the run went. Until the run has `finished`, a rough and quick report will do.
  virtual void report(const Approximation& found, bool finished, FitResult& result) const = 0;
};

/// The job behind every fit.
class Fit {
 public:
  explicit Fit(std::unique_ptr<Subject> subject) : subject_(std::move(subject)) {}

  bool advance() {
    finished_ = finished_ || (started() && run_->advance());
    return finished_;
  }

  double progress() const { return run_ ? run_->progress() : 0; }
  /// As it stands; nothing while there is too little to show.
  std::optional<FitResult> result() {
    const Approximation* found = run_ ? run_->approximation() : nullptr;
    if (found == nullptr) return std::nullopt;
    FitResult result{.logEvidence = found->logEvidence,
                     .method = found->method,
                     .chains = static_cast<int>(found->chains),
                     .drawsPerChain = static_cast<int>(found->draws.rows() / found->chains),
                     .divergences = static_cast<int>(found->divergences),
                     .maxDepthHits = static_cast<int>(found->maxDepthHits),
                     .converged = found->converged,
                     .seconds = secondsBeforeRun_ + run_->seconds()};
    subject_->report(*found, finished_, result);
    return result;
  }

  // These pass chains between workers, as `Run` explains.
  std::optional<ChainOrder> share(int workers) { return run_ ? run_->share(workers) : std::nullopt; }
  std::optional<ChainSlice> drawFor(const ChainOrder& order) { return started() ? run_->drawFor(order) : ChainSlice{}; }
  void receive(const ChainSlice& slice) {
    if (run_) run_->receive(slice);
  }
  bool waiting() const { return run_ && run_->waiting(); }

 private:
  /// Takes one slice towards starting the run, if that is still to do.
  bool started() {
    if (run_) return true;
    Stopwatch stopwatch;
    run_ = stopwatch.time([&] { return subject_->start(); });
    secondsBeforeRun_ += stopwatch.seconds() - (run_ ? run_->seconds() : 0);
    return run_ != nullptr;
  }

  std::unique_ptr<Subject> subject_;
  std::unique_ptr<Run> run_;
  double secondsBeforeRun_ = 0;
  bool finished_ = false;
};

}  // namespace ideal
