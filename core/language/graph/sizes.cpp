// The part of the layout that finds a variable's dimensions.
#include "language/distributions/relation.hpp"
#include "language/graph/layout.hpp"
#include "language/graph/spelling.hpp"

namespace ideal::language {
namespace {

Dimensions dimensionsInData(const std::string& name, const DataArray& data) {
  const Dimensions dimensions = data.dimensions.empty() ? Dimensions{1} : data.dimensions;
  if (std::ranges::min(dimensions) < 0 || sizeOf(dimensions) != real(data.values.size()))
    refuse<"dataMisshapen">(name, real(data.values.size()));
  return dimensions;
}

/// Whether its left side leaves some dimension to be found, as `x` and `x[i,]` do.
bool isOpen(const BlockScope& scope, const Statement& statement) {
  const auto isBlank = [&](TermId part) { return scope.term(part).kind == TermKind::blank; };
  const Term& left = scope.term(statement.left);
  return left.partCount == 0 || std::ranges::any_of(left.parts(), isBlank);
}

bool readsItself(const BlockScope& scope, const Statement& statement) {
  return std::ranges::any_of(statement.terms.all(), [&](TermId id) {
    return id != statement.left && scope.term(id).name == scope.term(statement.left).name;
  });
}

}  // namespace

void Layout::size(Symbol& symbol) {
  std::optional<Dimensions> dimensions;
  if (symbol.declaration != nullptr)
    dimensions = declaredDimensions(*symbol.declaration);
  else
    dimensions = symbol.data != nullptr ? dimensionsInData(symbol.name, *symbol.data) : definedDimensions(symbol);
  if (!dimensions) return;

  if (symbol.declaration != nullptr && symbol.data != nullptr) {
    const Dimensions given = dimensionsInData(symbol.name, *symbol.data);
    if (squeezed(given) != squeezed(*dimensions)) {
      throw Refusal(
          message<"declaredUnlikeData">(symbol.name, describeDimensions(*dimensions), describeDimensions(given)),
          scope_.term(symbol.declaration->variable).span);
    }
  }
  scope_.budget.addElements(sizeOf(*dimensions));
  // An array with no elements could still have a vast dimension.
  scope_.budget.requireRoom(std::ranges::max(*dimensions));
  symbol.dimensions = std::move(*dimensions);
  if (symbol.data != nullptr)
    symbol.values.assign(symbol.data->values.begin(), symbol.data->values.end());
  else
    symbol.values.assign(static_cast<std::size_t>(sizeOf(symbol.dimensions)), notANumber);
}

std::optional<Dimensions> Layout::declaredDimensions(const Declaration& declaration) {
  evaluator_.enterLayout(std::nullopt, 0);
  if (!evaluator_.evaluateParts(declaration.variable)) return std::nullopt;
  const Term& variable = scope_.term(declaration.variable);
  Dimensions dimensions;
  for (const TermId part : variable.parts()) {
    const std::vector<Expr>& value = evaluator_.values()[part].elements;
    const auto extent = value.size() == 1 && value[0].isConstant() ? asWhole(value[0].number()) : std::nullopt;
    if (!extent || *extent < 0) evaluator_.values().refuseTerm(part, message<"declaredSizeWrong">(variable.name));
    scope_.budget.requireRoom(*extent);
    dimensions.push_back(static_cast<int>(*extent));
  }
  return dimensions.empty() ? Dimensions{1} : dimensions;
}

std::optional<Dimensions> Layout::definedDimensions(const Symbol& symbol) {
  if (!hasPasses(symbol)) return std::nullopt;
  // An extent is 0 until it is known.
  Dimensions dimensions;
  std::vector<std::uint32_t> open;
  for (const std::uint32_t place : symbol.statements) {
    const Statement& statement = scope_.block.statements[place];
    if (scope_.passCount(statement.loop) == 0) continue;
    widenToIndices(place, dimensions);
    if (isOpen(scope_, statement)) open.push_back(place);
  }
  if (!scope_.needs.empty()) return std::nullopt;

  // A statement such as `x[t,] <- x[t-1,] + v` can't say how long a row is, but another may.
  for (const bool recursive : {false, true}) {
    for (const std::uint32_t place : open) {
      if (!dimensions.empty() && std::ranges::min(dimensions) > 0) return dimensions;
      if (readsItself(scope_, scope_.block.statements[place]) == recursive && !widenToRightSide(place, dimensions))
        return std::nullopt;
    }
  }
  return dimensions.empty() ? Dimensions{0} : dimensions;
}

void Layout::widenToIndices(std::uint32_t statement, Dimensions& dimensions) {
  const TermId left = scope_.block.statements[statement].left;
  const Term& term = scope_.term(left);
  if (term.partCount == 0) return;
  if (dimensions.empty()) dimensions.resize(term.partCount);
  if (dimensions.size() != term.partCount)
    throw Refusal(message<"indexCountsDiffer">(term.name, term.partCount, dimensions.size()), term.span);
  const std::uint32_t passes = scope_.passCount(scope_.block.statements[statement].loop);
  for (std::uint32_t pass = 0; pass < passes; ++pass) {
    if (!hasLeftIndices({.statement = statement, .pass = pass})) continue;
    for (std::size_t d = 0; const ExprArray& indices : evaluator_.values().partsOf(term)) {
      int& extent = dimensions[d++];
      scope_.budget.addSteps(real(indices.elements.size()));
      for (const Expr& index : indices.elements) {
        // One that is within the array so far is checked when its element is claimed.
        if (index.number() <= extent && extent > 0) continue;
        const double whole = evaluator_.subscripts().wholeIndex(left, index);
        scope_.budget.requireRoom(whole);
        extent = std::max(extent, static_cast<int>(whole));
      }
    }
  }
}

bool Layout::widenToRightSide(std::uint32_t statement, Dimensions& dimensions) {
  const Definition first{.statement = statement, .pass = 0};
  const Statement& text = scope_.block.statements[statement];
  const Term& right = scope_.term(text.right);
  Dimensions shape;
  evaluator_.enter(first);
  if (text.random) {
    const NamedDistribution& distribution = distributionOf(right);
    if (!evaluator_.evaluateParts(text.right)) return false;
    evaluator_.prepareCall(text.right);
    shape = dimensionsOf(distribution, evaluator_.values().partsOf(right));
  } else {
    if (!evaluator_.evaluate(text.right)) return false;
    shape = evaluator_.values()[text.right].dimensions;
  }
  if (dimensions.empty()) {
    dimensions = shape.empty() ? Dimensions{1} : shape;
    return true;
  }

  // The right side's dimensions go, in turn, to the indices that aren't single numbers.
  if (!hasLeftIndices(first)) return false;
  shape = squeezed(shape);
  std::size_t next = 0;
  for (std::size_t d = 0; const ExprArray& indices : evaluator_.values().partsOf(scope_.term(text.left))) {
    int& extent = dimensions[d++];
    if (indices.elements.size() == 1) continue;
    if (extent == 0) extent = next < shape.size() ? shape[next] : 1;
    ++next;
  }
  return true;
}

}  // namespace ideal::language
