// What a run keeps of each draw.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "language/run/sampling_request.hpp"

namespace ideal::language {

struct Column {
  std::string name;
  Expr value;
  /// Its place in the expanded model's nodes, if it is an unknown itself.
  std::optional<std::uint32_t> node{};
  /// Of the statement that gives it its distribution.
  std::optional<SourceSpan> span{};
  bool predicted = false;
};

/// The variables that the request asks to predict, without any slice.
std::vector<std::string> predictedVariables(const SamplingRequest& request);

/// What is reported, and on which convergence is judged.
std::vector<Column> monitoredColumns(const ExpandedModel& model, const SamplingRequest& request);

/// A few more unknowns, which are looked at only for warnings. `informed` marks the nodes that the data bear on.
std::vector<Column> watchedColumns(const ExpandedModel& model, const std::vector<bool>& informed,
                                   const std::vector<Column>& monitored);

}  // namespace ideal::language
