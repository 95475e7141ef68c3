#include "language/graph/roles.hpp"

namespace ideal::language {
namespace {

/// Adds the symbols whose values these terms use.
void addSymbols(const BlockScope& scope, TermRange terms, std::vector<std::uint32_t>& symbols) {
  for (const TermId id : terms.all()) {
    if (scope.term(id).kind == TermKind::variable) symbols.push_back(scope.symbolIds[id]);
  }
}

TermRange rightSide(const Statement& statement) { return {statement.left + 1, statement.terms.end}; }

/// Gives `visit` each of these symbols, and goes on to those from which it is computed wherever `visit` says so.
void walkBack(const BlockScope& scope, std::vector<std::uint32_t> symbols,
              const std::function<bool(std::uint32_t)>& visit) {
  while (!symbols.empty()) {
    const std::uint32_t symbol = symbols.back();
    symbols.pop_back();
    if (!visit(symbol)) continue;
    for (const std::uint32_t place : scope.symbols[symbol].statements) {
      const Statement& statement = scope.block.statements[place];
      if (!statement.random) addSymbols(scope, rightSide(statement), symbols);
    }
  }
}

}  // namespace

void markOutcomes(BlockScope& scope) {
  // Two of the random variables that depend on each are enough to show that one isn't itself.
  std::vector<std::vector<std::uint32_t>> dependents(scope.symbols.size());
  for (const Statement& statement : scope.block.statements) {
    if (!statement.random) continue;
    const std::uint32_t dependent = scope.symbolIds[statement.left];
    std::vector<std::uint32_t> parents;
    addSymbols(scope, rightSide(statement), parents);
    walkBack(scope, parents, [&](std::uint32_t symbol) {
      std::vector<std::uint32_t>& known = dependents[symbol];
      if (known.size() == 2 || std::ranges::find(known, dependent) != known.end()) return false;
      known.push_back(dependent);
      return true;
    });
  }
  for (std::uint32_t id = 0; id < scope.symbols.size(); ++id) {
    std::erase(dependents[id], id);
    scope.symbols[id].outcome = scope.symbols[id].random && dependents[id].empty();
  }
}

void markStructuralStatements(BlockScope& scope) {
  std::vector<std::uint32_t> used;
  for (const Declaration& declaration : scope.tree.declarations)
    addSymbols(scope, {declaration.terms.begin, declaration.variable}, used);
  for (const Loop& loop : scope.block.loops) addSymbols(scope, loop.terms, used);
  for (const Statement& statement : scope.block.statements)
    addSymbols(scope, {statement.terms.begin, statement.left}, used);

  std::vector<bool> reached(scope.symbols.size());
  walkBack(scope, used, [&](std::uint32_t symbol) {
    if (reached[symbol]) return false;
    reached[symbol] = true;
    for (const std::uint32_t place : scope.symbols[symbol].statements)
      scope.statements[place].readsData = !scope.block.statements[place].random;
    return true;
  });
}

}  // namespace ideal::language
