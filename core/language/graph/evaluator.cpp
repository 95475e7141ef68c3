#include "language/graph/evaluator.hpp"

#include "language/distributions/named_distribution.hpp"
#include "language/functions/named_function.hpp"
#include "language/graph/spelling.hpp"

namespace ideal::language {
namespace {

/// A function of fewer values than this is quicker to compute again than to look up.
constexpr double fewestWorthKeeping = 16;

bool isMissing(const Symbol& symbol, std::uint32_t place) {
  return !symbol.given(place) &&
         (symbol.definitions.empty() || symbol.definitions[place].statement == Definition::none);
}

/// The steps that a function or a distribution takes, beyond reading its arguments.
double stepsOf(const Term& call, std::span<const ExprArray> arguments) {
  if (call.name == "%*%" && arguments[1].dimensions.size() == 2)
    return real(arguments[0].elements.size()) * arguments[1].dimensions[1];
  const bool factorises = call.name == "inverse" || call.name == "logdet" || call.name.contains("dm") ||
                          call.name.contains("wish") || call.name.starts_with("logdensity.m");
  const bool compares = call.name == "sort" || call.name == "rank" || call.name == "order";
  double steps = 0;
  for (const ExprArray& argument : arguments) {
    const double size = real(argument.elements.size());
    if (factorises && argument.dimensions.size() == 2) steps += size * std::sqrt(size) / 3;
    if (compares) steps += size * (std::ranges::all_of(argument.elements, &Expr::isConstant) ? 10 : size);
  }
  return steps;
}

}  // namespace

Evaluator::Evaluator(BlockScope& scope)
    : scope_(scope), values_(scope), subscripts_(scope, values_), callees_(scope.tree.terms.size()) {}

void Evaluator::enterLayout(std::optional<std::uint32_t> loop, std::uint32_t pass) {
  values_.enter(loop, pass);
  readsData_ = true;
}

void Evaluator::enter(Definition definition) {
  values_.enter(scope_.block.statements[definition.statement].loop, definition.pass);
  statement_ = definition.statement;
  readsData_ = scope_.statements[statement_].readsData;
}

[[gnu::always_inline]] inline bool Evaluator::isReady(TermId id) {
  if (values_.isCurrent(id)) return true;
  const Term& term = scope_.term(id);
  if (term.kind != TermKind::counter) return false;
  values_.set(id, values_.counter(static_cast<std::size_t>(term.number)));
  return true;
}

bool Evaluator::evaluate(TermId id) {
  if (values_.isCurrent(id)) return true;
  const auto isCurrent = [&](TermId part) { return values_.isCurrent(part); };
  path_.clear();
  open(id);
  while (!path_.empty()) {
    auto& [whole, nextPart] = path_.back();
    const Term& term = scope_.term(whole);
    if (nextPart < term.firstPart + term.partCount) {
      if (const TermId part = nextPart++; !isReady(part)) open(part);
      continue;
    }
    if (scope_.needs.empty() || std::ranges::all_of(term.parts(), isCurrent)) compute(whole);
    path_.pop_back();
  }
  return isCurrent(id);
}

void Evaluator::open(TermId id) {
  const Term& term = scope_.term(id);
  scope_.budget.addSteps(1 + term.partCount);
  if (term.partCount == 0)
    compute(id);
  else if (!values_.recall(id))
    path_.push_back({.id = id, .nextPart = term.firstPart});
}

bool Evaluator::evaluateParts(TermId id) {
  bool all = true;
  for (const TermId part : scope_.term(id).parts()) all = (isReady(part) || evaluate(part)) && all;
  scope_.budget.addSteps(scope_.term(id).partCount);
  scope_.budget.focus = &scope_.term(id).span;
  return all;
}

void Evaluator::compute(TermId id) {
  const Term& term = scope_.term(id);
  scope_.budget.focus = &term.span;
  switch (term.kind) {
    case TermKind::number:
      values_.set(id, term.number);
      break;
    case TermKind::counter:
      isReady(id);
      break;
    case TermKind::blank:
      values_.set(id, ExprArray());
      break;
    case TermKind::variable:
    case TermKind::shape:
      read(id);
      break;
    case TermKind::call:
      computeCall(id);
      break;
    case TermKind::range:
      computeRange(id);
      break;
    case TermKind::length:
    case TermKind::dim:
      computeMeasure(id);
      break;
  }
}

double Evaluator::prepareCall(TermId call) {
  const Term& term = scope_.term(call);
  double size = 0;
  for (const TermId part : term.parts()) {
    if (values_[part].elements.empty() && scope_.term(part).kind != TermKind::call)
      values_.refuseTerm(part, message<"noValues">());
    size += real(values_[part].elements.size());
  }
  scope_.budget.addSteps(size + (size > term.partCount ? stepsOf(term, values_.partsOf(term)) : 0));
  return size;
}

const Evaluator::Callee& Evaluator::calleeOf(TermId call) {
  Callee& callee = callees_[call];
  if (callee.function != nullptr) return callee;
  const Term& term = scope_.term(call);
  callee.function = findFunction(term.name);
  if (callee.function == nullptr) throw Refusal(aboutUnknownFunction(term.name), term.span);
  if (const auto* derived = std::get_if<DerivedFunction>(&callee.function->body)) {
    if (derived->kind == DerivedFunction::Kind::density &&
        term.partCount == derived->distribution->signature.parameters.size())
      throw Refusal(message<"densityWithoutValue">(term.name), term.span);
    callee.steps = derived->kind == DerivedFunction::Kind::quantile ? 500 : 40;
  }
  return callee;
}

void Evaluator::computeCall(TermId id) {
  const Term& term = scope_.term(id);
  const auto [function, steps] = calleeOf(id);
  const std::span<const ExprArray> arguments = values_.partsOf(term);
  scalars_.clear();
  for (const ExprArray& argument : arguments) {
    if (argument.dimensions.empty()) scalars_.push_back(argument.elements[0]);
  }
  if (scalars_.size() == arguments.size()) {
    if (const auto result = applyToScalars(*function, scalars_)) {
      // Making a node takes several times as long as arithmetic does.
      scope_.budget.addSteps(steps + (result->isConstant() ? 0 : 4));
      values_.set(id, *result);
      return;
    }
  }
  const double size = prepareCall(id);
  scope_.budget.addSteps(size / real(std::max(term.partCount, 1U)) * steps);
  values_.set(id, apply(*function, arguments));
  if (size >= fewestWorthKeeping) values_.remember(id);
}

Interval Evaluator::endsOf(TermId range) const {
  Interval ends{};
  for (std::size_t side = 0; const TermId part : scope_.term(range).parts()) {
    const ExprArray& end = values_[part];
    if (!end.dimensions.empty())
      values_.refuseTerm(part, message<"rangeEndNotScalar">(describeDimensions(end.dimensions)));
    if (!end.elements[0].isConstant()) values_.refuseTerm(part, message<"rangeEndUnknown">());
    const auto whole = asWhole(end.elements[0].number());
    if (!whole) values_.refuseTerm(part, message<"rangeEndFractional">(end.elements[0].number()));
    ends[side++] = *whole;
  }
  scope_.budget.requireRoom(ends[1] - ends[0] + 1);
  return ends;
}

void Evaluator::computeRange(TermId id) {
  const auto [from, to] = endsOf(id);
  const int count = static_cast<int>(std::max(to - from + 1, 0.0));
  ExprArray range{.dimensions = squeezed({count}), .elements = std::vector<Expr>(count)};
  for (int i = 0; i < count; ++i) range.elements[i] = from + i;
  values_.set(id, std::move(range));
}

void Evaluator::computeMeasure(TermId id) {
  const Dimensions& measured = values_[scope_.term(id).firstPart].dimensions;
  if (scope_.term(id).kind == TermKind::length || measured.size() <= 1)
    values_.set(id, sizeOf(measured));
  else
    values_.set(id,
                {.dimensions = {static_cast<int>(measured.size())}, .elements = {measured.begin(), measured.end()}});
}

void Evaluator::read(TermId id) {
  const std::uint32_t symbolId = scope_.symbolIds[id];
  const Symbol& symbol = scope_.symbols[symbolId];
  const bool wantsValues = scope_.term(id).kind == TermKind::variable;
  if (!symbol.exists() && (wantsValues || symbol.declaration == nullptr))
    throw Refusal(scope_.aboutUndefined(symbol), scope_.term(id).span);
  if (symbol.sizing != TaskState::done && !scope_.has({.kind = Task::Kind::size, .subject = symbolId})) return;
  if (symbol.values.empty() && symbol.data == nullptr && wantsValues)
    throw Refusal(message<"definedInEmptyLoop">(symbol.name), scope_.term(id).span);

  if (!wantsValues) {
    values_.set(id, {.dimensions = subscripts_.dimensionsOf(id), .elements = {}});
  } else if (const auto place = subscripts_.plainPlace(id); !place) {
    readSlice(id);
  } else if (const auto value = element(symbolId, *place, Definition::none)) {
    if (std::isnan(value->number()) && isMissing(symbol, *place)) refuseMissing(id, *place);
    values_.set(id, *value);
  }
}

void Evaluator::readSlice(TermId id) {
  const Symbol& symbol = scope_.symbolAt(id);
  const Selection& selection = subscripts_.selection(id);
  std::vector<Expr>& found = slice_.elements;
  found.clear();
  found.reserve(selection.places.size());
  for (const std::uint32_t place : selection.places) {
    if (const auto value = element(scope_.symbolIds[id], place, statement_)) found.push_back(*value);
  }
  if (found.size() < selection.places.size()) return;

  // A random index needn't be able to reach every element.
  const auto lacks = [&](std::uint32_t place) { return isMissing(symbol, place); };
  const auto missing = std::ranges::find_if(selection.places, lacks);
  if (missing != selection.places.end() && (selection.random.empty() || std::ranges::all_of(selection.places, lacks)))
    refuseMissing(id, *missing);
  if (!selection.random.empty()) scope_.budget.addSteps(2 * real(found.size()));
  choose(selection, slice_);
  values_.copy(id, slice_);
}

std::optional<Expr> Evaluator::element(std::uint32_t symbolId, std::uint32_t place, std::uint32_t reader) {
  const Symbol& symbol = scope_.symbols[symbolId];
  if (symbol.statements.empty()) return symbol.values[place];
  const std::optional<double> given = symbol.given(place);
  if (given && readsData_) return *given;
  // Even an observed value waits for its relation, which is how a cycle through it is found.
  if (!given) reader = Definition::none;
  if (symbol.claiming != TaskState::done && !scope_.has({.kind = Task::Kind::claim, .subject = symbolId}, reader))
    return std::nullopt;
  const auto [statement, pass] = symbol.definitions[place];
  if (statement != Definition::none &&
      !scope_.has({.kind = Task::Kind::define, .subject = statement, .pass = pass}, reader))
    return std::nullopt;
  return symbol.values[place];
}

void Evaluator::refuseMissing(TermId id, std::uint32_t place) const {
  const Symbol& symbol = scope_.symbolAt(id);
  const std::string name = symbol.nameOf(place, place);
  values_.refuseTerm(id, symbol.data != nullptr ? message<"valueIsNA">(name) : message<"elementUndefined">(name));
}

}  // namespace ideal::language
