#include "language/run/forwards.hpp"

#include <algorithm>

#include "language/graph/expansion.hpp"
#include "language/run/impossible.hpp"

namespace ideal::language {

ForwardResult runForwards(const ForwardRequest& request) {
  const ExpandedModel model = expand(request.model, request.data, {.seed = request.seed, .withoutOutcomes = true});
  Rng rng(request.seed, Purpose::simulation);
  Substitution values(*model.graph);
  for (const RandomNode& node : model.nodes) {
    if (node.value.isConstant()) continue;
    Factor factor{.law = node.law, .value = 0, .role = Role::unknown, .origin = 0};
    factor.rewrite(values);
    const double drawn = drawFrom(factor.law, rng);
    values.replace(node.value, drawn);
    if (!std::isfinite(drawn)) refuseToDraw(model, node, values);
  }

  std::vector<bool> wanted =
      mapped(model.variables, [&](const ModelVariable& one) { return one.outcome && request.monitor.empty(); });
  for (const std::string& slice : *request.monitor) {
    for (const ElementPlace& place : elementsOf(model, slice)) wanted[place.variable] = true;
  }
  ForwardResult result{.simulated = {}, .truth = {}, .warnings = model.warnings};
  for (std::size_t place = 0; place < wanted.size(); ++place) {
    const ModelVariable& variable = model.variables[place];
    if (!wanted[place] && !variable.random) continue;
    const auto numbers = mapped(variable.value.elements, [&](const Expr& element) { return values(element).number(); });
    (wanted[place] ? result.simulated : result.truth)
        .emplace_back(variable.name, DataArray{variable.value.dimensions, arrayOf(numbers)});
  }
  require<"nothingToSimulate">(!result.simulated.empty());
  return result;
}

}  // namespace ideal::language
