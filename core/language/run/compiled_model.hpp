#pragma once

#include <optional>

#include "language/run/pointwise.hpp"
#include "language/run/report.hpp"
#include "language/sampling/model_sampler.hpp"

namespace ideal::language {

/// All that a run needs, made from a request. Its members refer to each other, so it can't be moved.
struct CompiledModel {
  CompiledModel(const SamplingRequest& request, const Reductions& reductions);
  CompiledModel(const CompiledModel&) = delete;
  CompiledModel& operator=(const CompiledModel&) = delete;

  /// A draw has the monitored columns, the watched ones, and then whatever `pointwise` needs.
  Index columnCount() const;
  ModelSampler::Task task();

  ExpandedModel expanded;
  GivenStarts starts;
  Target target;
  ReportedColumns columns;
  std::optional<Pointwise> pointwise;
  /// The parts that some column depends on, with those of the monitored columns first.
  std::vector<Part> parts;
  std::size_t monitoredParts = 0;
  std::unique_ptr<Program> readout;
};

}  // namespace ideal::language
