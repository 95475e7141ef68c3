#include "language/reductions/rewrites.hpp"

namespace ideal::language {

void dropUnobserved(ReducedModel& model) {
  Graph& graph = model.graph;
  const std::vector<int> places = model.factorsByUnknown();
  std::vector<bool> unneeded(model.factors.size(), true);
  std::vector<bool> reached(graph.size());
  std::vector<NodeId> waiting;
  const auto reach = [&](NodeId id) {
    if (!reached[id]) waiting.push_back(id);
    reached[id] = true;
  };
  const auto keep = [&](std::size_t place) {
    unneeded[place] = false;
    const Factor& factor = model.factors[place];
    if (!factor.value.isConstant()) reach(factor.value.id());
    for (const Expr& given : factor.givens()) {
      if (!given.isConstant()) reach(given.id());
    }
  };
  for (std::size_t place = 0; place < unneeded.size(); ++place) {
    if (model.factors[place].role != Role::unknown) keep(place);
  }
  while (!waiting.empty()) {
    const NodeId id = waiting.back();
    waiting.pop_back();
    if (places[id] >= 0) keep(static_cast<std::size_t>(places[id]));
    for (const NodeId argument : graph.arguments(id)) reach(argument);
  }

  NodeCount count(model.expanded);
  for (std::size_t place = 0; place < unneeded.size(); ++place) {
    if (unneeded[place]) count.add(model.factors[place].origin);
  }
  model.drop(unneeded);
  if (!count.empty()) model.plan.push_back(message<"planDrawnAfterwards">(count.count(), count.names()));
}

}  // namespace ideal::language
