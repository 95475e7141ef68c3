#pragma once

#include "language/run/columns.hpp"

namespace ideal::language {

struct ReportedColumns {
  const ExpandedModel& model;
  /// For each of the model's nodes, whether the data bear on it.
  std::vector<bool> informed;
  /// And whether they see it only once it has been sorted among others.
  std::vector<bool> sorted;
  /// The draws have these, in this order.
  std::vector<Column> monitored;
  std::vector<Column> watched;
};

/// Adds each monitored value's summary, and every warning that the draws give cause for.
void reportDraws(const ReportedColumns& columns, const Approximation& found, SamplingResult& result);

}  // namespace ideal::language
