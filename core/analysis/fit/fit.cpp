#include "analysis/fit/fit.hpp"

#include "inference/stopwatch.hpp"

namespace ideal {

bool Fit::started() {
  if (run_) return true;
  Stopwatch stopwatch;
  run_ = stopwatch.time([&] { return subject_->start(); });
  secondsBeforeRun_ += stopwatch.seconds() - (run_ ? run_->seconds() : 0);
  return run_ != nullptr;
}

bool Fit::advance() {
  finished_ = finished_ || (started() && run_->advance());
  return finished_;
}

std::optional<FitResult> Fit::result() {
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

}  // namespace ideal
