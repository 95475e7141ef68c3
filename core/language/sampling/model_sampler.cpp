#include "language/sampling/model_sampler.hpp"

#include <algorithm>

namespace ideal::language {

ModelSampler::ModelSampler(const Task& task, const Scheme& scheme, ChainSettings settings)
    : task_(task),
      scheme_(scheme),
      finder_(task.model, task.starts),
      warmed_(static_cast<std::size_t>(settings.chains)) {
  for (const Part& part : task.parts)
    parts_.push_back(std::make_unique<PartSampler>(task.model.graph, part, scheme, settings, std::ssize(parts_),
                                                   std::ssize(task.parts)));
  for (Index chain = 0; chain < settings.chains; ++chain)
    streams_.emplace_back(settings.seed, Purpose::resampling, chain);
}

bool ModelSampler::prepare() {
  if (prepared_ < parts_.size() && parts_[prepared_]->prepare(finder_)) ++prepared_;
  return prepared_ == parts_.size();
}

Index ModelSampler::warmUp(Index chain) {
  std::size_t& warmed = warmed_[chain];
  if (warmed == parts_.size()) return 0;
  const Index own = parts_[warmed]->warmUp(chain);
  const Index left = own + scheme_.warmUpSteps * static_cast<Index>(parts_.size() - warmed - 1);
  if (own == 0) ++warmed;
  return (left + std::ssize(parts_) - 1) / std::ssize(parts_);
}

Index ModelSampler::drawsPerSlice() const {
  double work = task_.readout.cost();
  for (const auto& part : parts_) work += part->workPerDraw();
  // Whole batches waste no lanes.
  const auto draws = static_cast<Index>(std::clamp(4 * workPerSlice / (1 + work), 1.0, 1024.0));
  return draws > 32 ? draws - draws % 32 : draws;
}

Matrix ModelSampler::draw(Index chain, Index count, DrawTally& tally) {
  Index inputs = 0;
  std::vector<Matrix> states;
  for (const auto& part : parts_) {
    DrawTally own;
    inputs += states.emplace_back(part->draw(chain, count, own)).cols();
    tally.add(states.size() <= task_.monitoredParts ? own : DrawTally{.evaluations = own.evaluations});
  }
  Matrix all(count, inputs);
  for (Index first = 0; const Matrix& own : states)
    all.middleCols(std::exchange(first, first + own.cols()), own.cols()) = own;
  Matrix values = task_.readout.outputsAt(all, &streams_[chain]);
  constexpr double workToDiagnose = 100;
  tally.evaluations += real(count) * task_.readout.cost() + workToDiagnose * real(values.size());
  return values;
}

std::vector<Message> ModelSampler::plan() const {
  const ExpandedModel& expanded = task_.model.expanded;
  NodeCount independently(expanded);
  NodeCount byGradient(expanded);
  NodeCount singly(expanded);
  NodeCount jumping(expanded);
  Index restarted = 0;
  for (const auto& part : parts_) {
    restarted += part->restarted();
    for (const SampledUnknown& unknown : part->part().unknowns) {
      const std::uint32_t origin = task_.model.factors[unknown.factor].origin;
      if (part->drawsIndependently()) {
        independently.add(origin);
        continue;
      }
      if (followsGradient(unknown, scheme_)) byGradient.add(origin);
      if (scheme_.gradients && unknown.jumps)
        jumping.add(origin);
      else if (scheme_.everySite || !followsGradient(unknown, scheme_))
        singly.add(origin);
    }
  }
  std::vector<Message> plan;
  if (!independently.empty()) plan.push_back(message<"planIndependence">(independently.count(), independently.names()));
  if (!byGradient.empty()) plan.push_back(message<"planNuts">(byGradient.count(), byGradient.names()));
  if (!jumping.empty()) plan.push_back(message<"planJumps">(jumping.count(), jumping.names()));
  if (!singly.empty()) plan.push_back(message<"planSingly">(singly.count(), singly.names()));
  if (restarted > 0) plan.push_back(message<"planRestarted">(real(restarted)));
  return plan;
}

}  // namespace ideal::language
