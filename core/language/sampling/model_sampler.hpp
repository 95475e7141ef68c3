#pragma once

#include <memory>
#include <vector>

#include "language/sampling/part_sampler.hpp"

namespace ideal::language {

/// Chains over some of a model's parts. A draw is a row of the outputs of a program whose inputs are all of theirs.
/// It counts its `evaluations` in additions.
class ModelSampler final : public Sampler {
 public:
  struct Task {
    const ReducedModel& model;
    const GivenStarts& starts;
    const std::vector<Part>& parts;
    /// The first this many parts bear on what is monitored. The others' divergences don't count.
    std::size_t monitoredParts;
    Program& readout;
  };

  /// What the task refers to must outlive this.
  ModelSampler(const Task& task, const Scheme& scheme, ChainSettings settings);

  bool prepare() override;
  Index warmUp(Index chain) override;
  Index drawsPerSlice() const override;
  Matrix draw(Index chain, Index count, DrawTally& tally) override;

  /// How each unknown is sampled, once it is prepared.
  std::vector<Message> plan() const;

 private:
  Task task_;
  Scheme scheme_;
  StartFinder finder_;
  std::vector<std::unique_ptr<PartSampler>> parts_;
  std::size_t prepared_ = 0;
  /// For each chain: how many parts it has warmed up, and the stream for what is drawn afterwards.
  std::vector<std::size_t> warmed_;
  std::vector<Rng> streams_;
};

}  // namespace ideal::language
