#include "language/graph/expansion.hpp"

#include "language/graph/advice.hpp"
#include "language/graph/block_expansion.hpp"
#include "language/graph/relation_sinks.hpp"
#include "language/graph/roles.hpp"
#include "language/graph/spelling.hpp"
#include "language/syntax/parser.hpp"

namespace ideal::language {
namespace {

/// The variables that the data block defines, whose values are all constants.
DataSet runDataBlock(const SyntaxTree& tree, const DataByName& data, Seed seed, std::vector<Remark>& warnings) {
  ExpansionBudget budget;
  BlockScope scope(tree, tree.data, data, budget);
  for (Symbol& symbol : scope.symbols) symbol.simulated = true;
  for (StatementProgress& statement : scope.statements) statement.readsData = true;
  Drawer drawer(seed);
  BlockExpansion expansion(scope, drawer);
  expansion.layOut();
  expansion.defineAll();
  warnOfSpreadsAsPrecisions(scope);
  warnings.append_range(scope.warnings);

  DataSet defined;
  for (const Symbol& symbol : scope.symbols) {
    if (symbol.statements.empty() || symbol.values.empty()) continue;
    defined.emplace_back(symbol.name, DataArray{symbol.dimensions, arrayOf(mapped(symbol.values, &Expr::number))});
  }
  return defined;
}

ModelVariable variableOf(Symbol symbol, bool replicate) {
  if (symbol.dimensions == Dimensions{1}) symbol.dimensions.clear();
  return {.name = std::move(symbol.name),
          .value = {.dimensions = std::move(symbol.dimensions), .elements = std::move(symbol.values)},
          .random = symbol.random,
          .outcome = symbol.outcome,
          .replicate = replicate};
}

const Symbol& toPredict(const BlockScope& scope, const std::string& name) {
  std::vector<std::string_view> random;
  for (const Symbol& symbol : scope.symbols) {
    require<"predictionNameTaken">(symbol.name != name + ".predicted", symbol.name);
    if (symbol.random) random.push_back(symbol.name);
  }
  const auto found = std::ranges::find(scope.symbols, name, &Symbol::name);
  if (found == scope.symbols.end()) refuse(aboutAbsentVariable(name, random));
  require<"predictedNotRandom">(found->random, name);
  return *found;
}

void expandModelBlock(const SyntaxTree& tree, const DataByName& data, const ExpansionOptions& options,
                      ExpandedModel& model) {
  ExpansionBudget budget;
  BlockScope scope(tree, tree.model, data, budget);
  markOutcomes(scope);
  markStructuralStatements(scope);
  for (Symbol& symbol : scope.symbols) symbol.simulated = symbol.outcome && options.withoutOutcomes;

  NodeMaker nodes(scope, model);
  BlockExpansion expansion(scope, nodes);
  for (const Declaration& declaration : tree.declarations)
    expansion.complete({Task::Kind::size, scope.symbolIds[declaration.variable]});
  expansion.layOut();
  nodes.reserve();
  expansion.defineAll();
  warnOfSpreadsAsPrecisions(scope);

  // The symbols that statements define come first, so they keep their places when unused ones are left out.
  const auto isUsed = [](const Symbol& symbol) { return symbol.sizing == TaskState::done && symbol.exists(); };
  const auto usedCount = static_cast<std::size_t>(std::ranges::count_if(scope.symbols, isUsed));
  std::vector<Symbol> replicates;
  for (const std::string& name : options.predicted) {
    const std::string copy = name + ".predicted";
    if (std::ranges::find(replicates, copy, &Symbol::name) != replicates.end()) continue;
    const auto place = static_cast<std::uint32_t>(usedCount + replicates.size());
    replicates.push_back(expansion.replicated(toPredict(scope, name), copy, place));
  }
  for (Symbol& symbol : scope.symbols) {
    if (isUsed(symbol)) model.variables.push_back(variableOf(std::move(symbol), false));
  }
  for (Symbol& symbol : replicates) model.variables.push_back(variableOf(std::move(symbol), true));
  model.warnings.append_range(scope.warnings);
}

}  // namespace

ExpandedModel expand(const std::string& text, const DataSet& data, const ExpansionOptions& options) {
  const SyntaxTree tree = parse(text);
  if (!tree.errors.empty()) throw Refusal(tree.errors[0].reason, tree.errors[0].span);

  ExpandedModel model;
  warnOfUnusedData(tree, data, model.warnings);
  warnOfIndexedCounters(tree, model.warnings);
  DataByName byName;
  for (const auto& [name, array] : data) byName[name] = &array;
  const DataSet derived =
      tree.data.statements.empty() ? DataSet() : runDataBlock(tree, byName, options.seed, model.warnings);
  for (const auto& [name, array] : derived) byName[name] = &array;
  expandModelBlock(tree, byName, options, model);
  warnOfDegrees(model);
  return model;
}

}  // namespace ideal::language
