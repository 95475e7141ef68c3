#include "language/graph/layout.hpp"

namespace ideal::language {

void Layout::unroll(std::uint32_t loop) {
  const Loop& heading = scope_.block.loops[loop];
  if (heading.outer && !scope_.has({.kind = Task::Kind::unroll, .subject = *heading.outer})) return;
  std::vector<LoopPass> passes;
  for (std::uint32_t outer = 0; outer < scope_.passCount(heading.outer); ++outer) addPasses(heading, outer, passes);
  if (!scope_.needs.empty()) return;
  scope_.budget.focus = &scope_.term(heading.values).span;
  scope_.budget.addPasses(real(passes.size()));
  for (const std::uint32_t place : scope_.loops[loop].statements) {
    const Statement& statement = scope_.block.statements[place];
    const Symbol& symbol = scope_.symbolAt(statement.left);
    scope_.budget.focus = &statement.span;
    scope_.budget.addDefinitions(real(passes.size()));
    if (statement.random && symbol.data == nullptr && !symbol.simulated)
      scope_.budget.requireUnknowns(real(passes.size()));
  }
  scope_.loops[loop].passes = std::move(passes);
}

void Layout::addPasses(const Loop& loop, std::uint32_t outer, std::vector<LoopPass>& passes) {
  evaluator_.enterLayout(loop.outer, outer);
  const std::size_t before = passes.size();
  if (scope_.term(loop.values).kind == TermKind::range) {
    if (!evaluator_.evaluateParts(loop.values)) return;
    const auto [from, to] = evaluator_.endsOf(loop.values);
    if (from > to) return;
    scope_.budget.requireRoom(real(before) + to - from + 1);
    for (int counter = counterValue(loop.values, from), last = counterValue(loop.values, to); counter <= last;)
      passes.push_back({.outer = outer, .counter = counter++});
  } else if (evaluator_.evaluate(loop.values)) {
    const std::vector<Expr>& values = evaluator_.values()[loop.values].elements;
    scope_.budget.requireRoom(real(before + values.size()));
    for (const Expr& value : values) {
      if (!value.isConstant()) evaluator_.values().refuseTerm(loop.values, message<"rangeEndUnknown">());
      passes.push_back({.outer = outer, .counter = counterValue(loop.values, value.number())});
    }
  }
  scope_.budget.addSteps(real(passes.size() - before));
}

int Layout::counterValue(TermId values, double value) const {
  const auto whole = asWhole(value);
  if (!whole || std::abs(*whole) > 2e9) evaluator_.values().refuseTerm(values, message<"counterValueWrong">(value));
  return static_cast<int>(*whole);
}

bool Layout::hasPasses(const Symbol& symbol) {
  for (const std::uint32_t statement : symbol.statements) {
    if (const auto loop = scope_.block.statements[statement].loop)
      scope_.has({.kind = Task::Kind::unroll, .subject = *loop});
  }
  return scope_.needs.empty();
}

bool Layout::hasLeftIndices(Definition definition) {
  const Statement& statement = scope_.block.statements[definition.statement];
  evaluator_.enterLayout(statement.loop, definition.pass);
  if (!evaluator_.evaluateParts(statement.left)) return false;
  for (const TermId part : scope_.term(statement.left).parts()) {
    for (const Expr& index : evaluator_.values()[part].elements) {
      if (!index.isConstant())
        evaluator_.values().refuseTerm(part, message<"leftIndexUnknown">(scope_.term(statement.left).name));
    }
  }
  return true;
}

const Selection* Layout::leftSide(Definition definition) {
  const TermId left = scope_.block.statements[definition.statement].left;
  std::uint32_t& place = scope_.statements[definition.statement].places[definition.pass];
  if (place == Definition::none) {
    if (!hasLeftIndices(definition)) return nullptr;
    place = evaluator_.subscripts().plainPlace(left).value_or(Definition::none);
  }
  if (place != Definition::none) {
    element_.places[0] = place;
    return &element_;
  }
  slice_ = evaluator_.subscripts().selection(left);
  if (slice_.places.empty()) evaluator_.values().refuseTerm(left, message<"noValues">());
  return &slice_;
}

void Layout::claim(Symbol& symbol) {
  if (!hasPasses(symbol)) return;
  symbol.definitions.assign(symbol.values.size(), {});
  scope_.budget.addSteps(real(symbol.values.size()));
  for (const std::uint32_t statement : symbol.statements) {
    const bool random = scope_.block.statements[statement].random;
    const std::uint32_t passes = scope_.passCount(scope_.block.statements[statement].loop);
    scope_.statements[statement].passes.resize(passes);
    scope_.statements[statement].places.assign(passes, Definition::none);
    for (Definition definition{.statement = statement, .pass = 0}; definition.pass < passes; ++definition.pass) {
      const Selection* left = leftSide(definition);
      if (left == nullptr) continue;
      for (const std::uint32_t place : left->places) {
        if (symbol.definitions[place].statement != Definition::none || (!random && symbol.given(place)))
          refuseClaim(symbol, place, definition);
        symbol.definitions[place] = definition;
      }
    }
  }
}

void Layout::refuseClaim(const Symbol& symbol, std::uint32_t place, Definition second) const {
  const Statement& statement = scope_.block.statements[second.statement];
  const Term& left = scope_.term(statement.left);
  const std::string name = symbol.nameOf(place, place);
  const std::uint32_t first = symbol.definitions[place].statement;
  if (first == Definition::none) throw Refusal(message<"computedButGiven">(name), left.span);
  if (first != second.statement) {
    const Statement& earlier = scope_.block.statements[first];
    if (earlier.random != statement.random) throw Refusal(message<"computedAndRandom">(name), left.span);
    throw Refusal(message<"definedTwice">(name, earlier.span.start.line, statement.span.start.line), left.span);
  }
  for (auto loop = statement.loop; loop; loop = scope_.block.loops[*loop].outer) {
    const Loop& around = scope_.block.loops[*loop];
    const std::vector<LoopPass>& passes = scope_.loops[*loop].passes;
    const bool repeats = std::ranges::adjacent_find(passes, {}, &LoopPass::outer) != passes.end();
    if (repeats && (left.counters & counterBit(around.depth)) == 0)
      throw Refusal(message<"counterMissingOnLeft">(name, around.counter), left.span);
  }
  evaluator_.values().refuseTerm(statement.left, message<"indicesRepeat">(name));
}

}  // namespace ideal::language
