#include "language/graph/block_expansion.hpp"

namespace ideal::language {

void BlockExpansion::layOut() {
  for (std::uint32_t loop = 0; loop < scope_.loops.size(); ++loop) complete({Task::Kind::unroll, loop});
  for (std::uint32_t symbol = 0; symbol < scope_.symbols.size(); ++symbol) {
    if (scope_.symbols[symbol].statements.empty()) break;
    complete({Task::Kind::size, symbol});
    complete({Task::Kind::claim, symbol});
  }
}

void BlockExpansion::defineAll() {
  for (std::uint32_t statement = 0; statement < scope_.statements.size(); ++statement) {
    for (std::uint32_t pass = 0; pass < scope_.statements[statement].passes.size(); ++pass)
      complete({Task::Kind::define, statement, pass});
  }
}

void BlockExpansion::complete(const Task& task) {
  stack_.assign(1, {.need = {.task = task}});
  while (!stack_.empty()) {
    const Task next = stack_.back().need.task;
    scope_.needs.clear();
    if (scope_.stateOf(next) != TaskState::done) attempt(next);
    scope_.stateOf(next) = scope_.needs.empty() ? TaskState::done : TaskState::waiting;
    if (scope_.needs.empty()) {
      stack_.pop_back();
      continue;
    }
    stack_.back().tried = true;
    const auto isWaiting = [&](const Need& need) { return scope_.stateOf(need.task) == TaskState::waiting; };
    if (const auto closing = std::ranges::find_if(scope_.needs, isWaiting); closing != scope_.needs.end())
      breakCycle(*closing);
    else
      for (const Need& need : std::views::reverse(scope_.needs)) stack_.push_back({.need = need});
  }
}

void BlockExpansion::attempt(const Task& task) {
  scope_.budget.focus = &spanOf(task);
  try {
    switch (task.kind) {
      case Task::Kind::unroll:
        layout_.unroll(task.subject);
        break;
      case Task::Kind::size:
        layout_.size(scope_.symbols[task.subject]);
        break;
      case Task::Kind::claim:
        layout_.claim(scope_.symbols[task.subject]);
        break;
      case Task::Kind::define:
        definer_.define({.statement = task.subject, .pass = task.pass});
        break;
    }
  } catch (const Refusal& refusal) {
    refuseWithin(task, refusal);
  }
}

Symbol BlockExpansion::replicated(const Symbol& symbol, std::string name, std::uint32_t variable) {
  scope_.budget.addElements(real(symbol.values.size()));
  Symbol copy{.name = std::move(name), .random = true, .simulated = true, .dimensions = symbol.dimensions};
  copy.values.assign(symbol.values.size(), notANumber);
  std::vector<Definition> observed;
  std::vector<Definition> unobserved;
  for (const std::uint32_t statement : symbol.statements) {
    if (!scope_.block.statements[statement].random) continue;
    for (std::uint32_t pass = 0; pass < scope_.statements[statement].passes.size(); ++pass) {
      const auto isGiven = [&](std::uint32_t place) { return symbol.given(place).has_value(); };
      const Definition definition{.statement = statement, .pass = pass};
      (std::ranges::any_of(layout_.leftSide(definition)->places, isGiven) ? observed : unobserved)
          .push_back(definition);
    }
  }
  for (const Definition& definition : observed.empty() ? unobserved : observed) {
    try {
      definer_.repeat(definition, copy, variable);
    } catch (const Refusal& refusal) {
      refuseWithin({Task::Kind::define, definition.statement, definition.pass}, refusal);
    }
  }
  return copy;
}

void BlockExpansion::breakCycle(const Need& closing) {
  std::vector<Need> cycle;
  for (const auto& [need, tried] : stack_) {
    if (tried && need.task == closing.task)
      cycle.push_back(closing);
    else if (tried && !cycle.empty())
      cycle.push_back(need);
  }
  const auto link = std::ranges::find_if(cycle, [](const Need& need) { return need.reader != Definition::none; });
  if (link == cycle.end()) refuseCycle(cycle);

  // As in `n <- sum(y)` with `y ~ dmulti(p, n)`.
  scope_.statements[link->reader].readsData = true;
  const Task& observing = link->task;
  const Symbol& observed = observing.kind == Task::Kind::claim
                               ? scope_.symbols[observing.subject]
                               : scope_.symbolAt(scope_.block.statements[observing.subject].left);
  if (scope_.warnings.size() < mostWarnings)
    scope_.warnings.push_back({message<"dataInOwnModel">(observed.name), scope_.block.statements[link->reader].span});
  for (const auto& [need, tried] : stack_) {
    if (tried) scope_.stateOf(need.task) = TaskState::untried;
  }
  stack_.resize(1, stack_[0]);
}

void BlockExpansion::refuseCycle(std::span<const Need> cycle) {
  constexpr std::size_t shownAtEachEnd = 5;
  std::string path;
  bool throughLayout = false;
  for (std::size_t i = 0; i < cycle.size(); ++i) {
    const Task& task = cycle[i].task;
    if (i < shownAtEachEnd || i + shownAtEachEnd >= cycle.size())
      path += nameOf(task) + " → ";
    else if (i == shownAtEachEnd)
      path += "… → ";
    if (task.kind == Task::Kind::size) {
      // The size of a variable that has no indices is that of its value, so this is a cycle of values.
      const Symbol& symbol = scope_.symbols[task.subject];
      throughLayout = throughLayout || symbol.declaration != nullptr ||
                      scope_.term(scope_.block.statements[symbol.statements[0]].left).partCount > 0;
    } else if (task.kind != Task::Kind::define) {
      throughLayout = true;
    }
  }
  path += nameOf(cycle[0].task);
  throw Refusal(throughLayout ? message<"sizeCycle">(path) : message<"definitionCycle">(path), spanOf(cycle[0].task));
}

void BlockExpansion::refuseWithin(const Task& task, const Refusal& refusal) {
  if (refusal.span) throw Refusal(refusal.reason, refusal.span);
  const SourceSpan span = *scope_.budget.focus;
  throw Refusal(message<"inDefinition">(nameOf(task), refusal.reason), span);
}

std::string BlockExpansion::nameOf(const Task& task) {
  if (task.kind == Task::Kind::unroll) return "for (" + scope_.block.loops[task.subject].counter + " in …)";
  if (task.kind != Task::Kind::define) return scope_.symbols[task.subject].name;
  const std::vector<std::uint32_t>& places = layout_.leftSide({.statement = task.subject, .pass = task.pass})->places;
  return scope_.symbolAt(scope_.block.statements[task.subject].left).nameOf(places.front(), places.back());
}

const SourceSpan& BlockExpansion::spanOf(const Task& task) const {
  if (task.kind == Task::Kind::unroll) return scope_.term(scope_.block.loops[task.subject].values).span;
  if (task.kind == Task::Kind::define) return scope_.block.statements[task.subject].span;
  const Symbol& symbol = scope_.symbols[task.subject];
  if (symbol.declaration != nullptr) return scope_.term(symbol.declaration->variable).span;
  return symbol.statements.empty() ? scope_.term(symbol.mention).span
                                   : scope_.block.statements[symbol.statements[0]].span;
}

}  // namespace ideal::language
