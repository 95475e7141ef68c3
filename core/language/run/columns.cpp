#include "language/run/columns.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "language/expression/conditions.hpp"

namespace ideal::language {
namespace {

/// A variable with more unknown elements than this is a large plate's.
constexpr std::size_t mostMonitoredByDefault = 20;
constexpr std::size_t mostInWatchedVariable = 10;
constexpr std::size_t mostWatched = 16;

bool isSorted(const Expr& element) { return element.is(ordering); }

/// The elements that aren't known, of each variable that is random or is a sorted copy of one.
std::vector<std::vector<ElementPlace>> unknownElements(const ExpandedModel& model) {
  std::vector<std::vector<ElementPlace>> found;
  for (std::uint32_t variable = 0; variable < model.variables.size(); ++variable) {
    const ModelVariable& own = model.variables[variable];
    if (own.replicate || (!own.random && std::ranges::none_of(own.value.elements, isSorted))) continue;
    found.emplace_back();
    for (std::uint32_t element = 0; element < own.value.elements.size(); ++element) {
      if (!own.value.elements[element].isConstant()) found.back().push_back({variable, element});
    }
  }
  return found;
}

std::vector<ElementPlace> monitoredByDefault(const ExpandedModel& model) {
  const auto variables = unknownElements(model);
  std::vector<ElementPlace> small;
  std::vector<ElementPlace> firstFew;
  for (const std::vector<ElementPlace>& elements : variables) {
    if (elements.size() <= mostMonitoredByDefault) small.append_range(elements);
    firstFew.append_range(elements | std::views::take(mostMonitoredByDefault));
  }
  return small.empty() ? firstFew : small;
}

/// Each once, in order.
std::vector<Column> columnsAt(const ExpandedModel& model, const std::vector<ElementPlace>& places) {
  std::vector<Column> columns;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> taken;
  for (const auto& [variable, element] : places) {
    if (!taken.try_emplace({variable, element}, columns.size()).second) continue;
    const ModelVariable& own = model.variables[variable];
    columns.push_back({.name = nameOf(own, element), .value = own.value.elements[element], .predicted = own.replicate});
  }
  for (std::uint32_t place = 0; const RandomNode& node : model.nodes) {
    const RandomRelation& relation = model.relations[node.relation];
    const auto found =
        node.element && !node.value.isConstant() ? taken.find({relation.variable, *node.element}) : taken.end();
    if (found != taken.end()) {
      columns[found->second].node = place;
      columns[found->second].span = relation.span;
    }
    ++place;
  }
  return columns;
}

std::string variableIn(const std::string& slice) {
  std::string name = slice.substr(0, slice.find('['));
  std::erase(name, ' ');
  return name;
}

}  // namespace

std::vector<std::string> predictedVariables(const SamplingRequest& request) {
  return std::ranges::to<std::vector>(std::ranges::to<std::set>(mapped(*request.predict, variableIn)));
}

std::vector<Column> monitoredColumns(const ExpandedModel& model, const SamplingRequest& request) {
  std::vector<ElementPlace> places;
  if (request.monitor.empty()) places = monitoredByDefault(model);
  for (const std::string& slice : *request.monitor) places.append_range(elementsOf(model, slice));
  for (const std::string& slice : *request.predict)
    places.append_range(
        elementsOf(model, variableIn(slice) + ".predicted" + slice.substr(std::min(slice.find('['), slice.size()))));
  require<"nothingUnknown">(!places.empty());
  return columnsAt(model, places);
}

std::vector<Column> watchedColumns(const ExpandedModel& model, const std::vector<bool>& informed,
                                   const std::vector<Column>& monitored) {
  auto variables = unknownElements(model);
  std::erase_if(variables, [](const auto& elements) { return elements.size() > mostInWatchedVariable; });
  std::ranges::stable_sort(variables, {}, &std::vector<ElementPlace>::size);
  std::vector<Column> columns = columnsAt(model, std::ranges::to<std::vector>(std::views::join(variables)));
  const auto names = std::ranges::to<std::set>(mapped(monitored, &Column::name));
  std::erase_if(columns, [&](const Column& column) {
    return !column.node || !informed[*column.node] || names.contains(column.name);
  });
  columns.resize(std::min(columns.size(), mostWatched));
  return columns;
}

}  // namespace ideal::language
