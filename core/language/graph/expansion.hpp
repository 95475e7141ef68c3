#pragma once

#include <string>
#include <vector>

#include "language/data/data_set.hpp"
#include "language/graph/expanded_model.hpp"

namespace ideal::language {

struct ExpansionOptions {
  /// For the draws of a data block.
  Seed seed = 1;
  /// Treats every outcome as missing, whatever the data say. The data still give its dimensions.
  bool withoutOutcomes = false;
  /// For each of these variables, such as `y`, adds `y.predicted`: an unobserved copy of each of its relations.
  std::vector<std::string> predicted{};
};

/// Parses a model's text, and expands it with the data. A refusal has the span of the text at fault.
ExpandedModel expand(const std::string& text, const DataSet& data, const ExpansionOptions& options = {});

}  // namespace ideal::language
