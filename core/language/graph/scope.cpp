#include "language/graph/scope.hpp"

#include "language/graph/spelling.hpp"

namespace ideal::language {

BlockScope::BlockScope(const SyntaxTree& syntax, const StatementBlock& part, const DataByName& given,
                       ExpansionBudget& limits)
    : tree(syntax),
      block(part),
      data(given),
      budget(limits),
      symbolIds(syntax.terms.size()),
      loops(part.loops.size()),
      statements(part.statements.size()) {
  std::map<std::string_view, std::uint32_t> ids;
  const auto resolve = [&](TermId id) -> Symbol& {
    const std::string& name = term(id).name;
    const auto [entry, isNew] = ids.try_emplace(name, static_cast<std::uint32_t>(symbols.size()));
    if (isNew) symbols.push_back({.name = name, .mention = id, .data = data.contains(name) ? data.at(name) : nullptr});
    symbolIds[id] = entry->second;
    return symbols[entry->second];
  };
  for (std::uint32_t place = 0; const Statement& statement : block.statements) {
    Symbol& symbol = resolve(statement.left);
    symbol.random = symbol.random || statement.random;
    if (statement.loop) loops[*statement.loop].statements.push_back(place);
    symbol.statements.push_back(place++);
  }
  for (const Declaration& declaration : tree.declarations) {
    Symbol& symbol = resolve(declaration.variable);
    if (std::exchange(symbol.declaration, &declaration) != nullptr)
      throw Refusal(message<"declaredTwice">(symbol.name), term(declaration.variable).span);
  }
  for (TermId id = 0; id < tree.terms.size(); ++id) {
    if (term(id).kind == TermKind::variable || term(id).kind == TermKind::shape) resolve(id);
  }
}

TaskState& BlockScope::stateOf(const Task& task) {
  switch (task.kind) {
    case Task::Kind::unroll:
      return loops[task.subject].state;
    case Task::Kind::size:
      return symbols[task.subject].sizing;
    case Task::Kind::claim:
      return symbols[task.subject].claiming;
    default:
      return statements[task.subject].passes[task.pass];
  }
}

bool BlockScope::has(const Task& task, std::uint32_t reader) {
  if (stateOf(task) == TaskState::done) return true;
  if (needs.empty() || needs.back().task != task) {
    // Dear enough that the needs can't fill the memory.
    budget.addSteps(12);
    needs.push_back({.task = task, .reader = reader});
  }
  return false;
}

Message BlockScope::aboutUndefined(const Symbol& symbol) const {
  const std::string& name = symbol.name;
  if (std::ranges::find(block.loops, name, &Loop::counter) != block.loops.end())
    return message<"counterOutsideLoop">(name);
  if (name == "TRUE" || name == "FALSE" || name == "NA" || name == "Inf" || name == "pi")
    return message<"constantUnknown">(name);
  const auto definesIt = [&](const Statement& statement) { return term(statement.left).name == name; };
  if (std::ranges::any_of(tree.model.statements, definesIt)) return message<"definedAfterDataBlock">(name);

  std::vector<std::string_view> known;
  for (const auto& entry : data) known.push_back(entry.first);
  for (const Symbol& other : symbols) {
    if (other.exists()) known.push_back(other.name);
  }
  const auto nearest = nearestName(name, known);
  return nearest ? message<"variableMisspelt">(name, *nearest) : message<"variableUndefined">(name);
}

}  // namespace ideal::language
