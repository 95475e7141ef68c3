#include "language/run/given_starts.hpp"

#include <algorithm>

namespace ideal::language {

GivenStarts givenStarts(const ExpandedModel& model, const DataSet& inits, std::vector<Remark>& warnings) {
  GivenStarts starts(model.nodes.size(), notANumber);
  const auto given =
      mapped(model.variables, [&](const ModelVariable& variable) { return lookUp(inits, variable.name); });
  std::vector<bool> used(inits.size());
  for (std::size_t place = 0; place < starts.size(); ++place) {
    const RandomNode& node = model.nodes[place];
    const RandomRelation& relation = model.relations[node.relation];
    const ModelVariable& variable = model.variables[relation.variable];
    const DataArray* array = given[relation.variable];
    if (array == nullptr || node.value.isConstant() || !node.element) continue;
    const std::size_t size = variable.value.elements.size();
    if (std::cmp_not_equal(array->values.size(), size))
      throw Refusal(message<"initsWrongSize">(variable.name, real(array->values.size()), real(size)), relation.span);
    const double value = starts[place] = array->values[*node.element];
    const auto [lower, upper] = node.value.range();
    if (value < lower || value > upper || std::isinf(value) || (!node.value.isSmooth() && value > std::floor(value)))
      throw Refusal(message<"initOutsideSupport">(nameOf(variable, *node.element), value, nameOf(node.law)),
                    relation.span);
    used[std::ranges::find(inits, variable.name, &DataSet::value_type::first) - inits.begin()] = true;
  }
  std::vector<std::string> unused;
  for (std::size_t place = 0; place < inits.size(); ++place) {
    if (!used[place] && !inits[place].first.starts_with('.')) unused.push_back(inits[place].first);
  }
  if (!unused.empty()) warnings.push_back({message<"initsUnused">(withCommas(unused))});
  return starts;
}

}  // namespace ideal::language
