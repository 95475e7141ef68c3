#pragma once

#include <memory>
#include <optional>

#include "inference/run.hpp"
#include "language/reductions/target.hpp"
#include "language/run/sampling_request.hpp"

namespace ideal::language {

struct CompiledModel;
class ModelSampler;

/// The job behind `run`: it compiles a model as it is made, and then samples it a slice at a time.
class SamplingJob {
 public:
  /// Only tests choose the reductions, which otherwise follow from the method.
  explicit SamplingJob(const SamplingRequest& request, std::optional<Reductions> reductions = {});
  SamplingJob(const SamplingJob&) = delete;
  SamplingJob& operator=(const SamplingJob&) = delete;
  ~SamplingJob();

  bool advance();
  double progress() const { return run_->progress(); }
  /// As it stands; nothing while there is too little to show.
  std::optional<SamplingResult> result();

  // These pass chains between workers, as `Run` explains.
  std::optional<ChainOrder> share(int workers) { return run_->share(workers); }
  std::optional<ChainSlice> drawFor(const ChainOrder& order) { return run_->drawFor(order); }
  void receive(const ChainSlice& slice) { run_->receive(slice); }
  bool waiting() const { return run_->waiting(); }

 private:
  RunPlan planFor(const SamplingRequest& request);

  bool keepDraws_;
  bool priorOnly_;
  double compileSeconds_ = 0;
  std::unique_ptr<CompiledModel> model_;
  std::unique_ptr<Run> run_;
  /// The run's present sampler, and why it isn't the first.
  const ModelSampler* sampler_ = nullptr;
  std::optional<Message> retried_;
  bool sampled_ = false;
  bool finished_ = false;
};

}  // namespace ideal::language
