// Shorthand for the tests of expansion.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include "language/data/reading.hpp"
#include "language/expression/substitution.hpp"
#include "language/graph/expansion.hpp"

namespace ideal::language::expansion_test {

using Values = std::vector<double>;

/// Statements are put in a model block, on line 1. The data are in R's format.
inline ExpandedModel expanded(const std::string& text, const std::string& data = "",
                              const ExpansionOptions& options = {}) {
  return expand(text.contains("model {") ? text : "model {" + text + "}", data.empty() ? DataSet() : readData(data),
                options);
}

inline const ModelVariable& variableIn(const ExpandedModel& model, const std::string& name) {
  return model.variables.at(std::ranges::find(model.variables, name, &ModelVariable::name) - model.variables.begin());
}

/// The values of a slice, once some scalar unknowns are set.
inline Values valuesIn(const ExpandedModel& model, const std::string& slice, const Named<double>& unknowns = {}) {
  const auto at = [&](ElementPlace place) { return model.variables[place.variable].value.elements[place.element]; };
  Substitution substitution(*model.graph);
  for (const auto& [name, value] : unknowns) substitution.replace(at(elementsOf(model, name).at(0)), value);
  return mapped(elementsOf(model, slice), [&](ElementPlace place) {
    const Expr value = substitution(at(place));
    return value.isConstant() ? value.number() : notANumber;
  });
}

/// The left sides of the nodes in their order, with a star on each that is observed.
inline std::string nodesIn(const ExpandedModel& model) {
  return withCommas(mapped(model.nodes, [&](const RandomNode& node) {
    return nameOf(model, model.relations[node.relation]) + (node.value.isConstant() ? "*" : "");
  }));
}

/// The refusal, and after an @ the text to which it points, which must be ASCII on one line.
inline std::string refusalOf(const std::string& text, const std::string& data = "",
                             const ExpansionOptions& options = {}) {
  const std::string whole = text.contains("model {") ? text : "model {" + text + "}";
  try {
    expanded(whole, data, options);
  } catch (const Refusal& refusal) {
    if (!refusal.span) return toString(refusal.reason);
    const auto [start, end] = *refusal.span;
    std::size_t lineStart = 0;
    for (int line = 1; line < start.line; ++line) lineStart = whole.find('\n', lineStart) + 1;
    return toString(refusal.reason) + " @ " + whole.substr(lineStart + start.column - 1, end.column - start.column);
  }
  return "none";
}

inline std::string warningsOf(const std::string& text, const std::string& data = "") {
  return withCommas(mapped(expanded(text, data).warnings, [](const Remark& one) { return toString(one.message); }));
}

}  // namespace ideal::language::expansion_test
