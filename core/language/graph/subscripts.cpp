#include "language/graph/subscripts.hpp"

#include "language/expression/conditions.hpp"
#include "language/expression/linear_form.hpp"

namespace ideal::language {
namespace {

/// Its size, and where that comes from.
Message aboutSize(const Symbol& symbol) {
  const Message shape = describeDimensions(symbol.dimensions);
  if (symbol.declaration != nullptr) return message<"sizeAsDeclared">(symbol.name, shape);
  if (symbol.data != nullptr) return message<"sizeInData">(symbol.name, shape);
  return message<"sizeAsDefined">(symbol.name, shape);
}

}  // namespace

std::optional<std::uint32_t> Subscripts::plainPlace(TermId variable) const {
  const Term& term = scope_.term(variable);
  const Symbol& symbol = scope_.symbolAt(variable);
  if (term.partCount == 0 && symbol.values.size() == 1) return 0;
  if (term.partCount != symbol.dimensions.size()) return std::nullopt;
  std::uint32_t place = 0;
  for (std::uint32_t d = term.partCount; d-- > 0;) {
    const std::vector<Expr>& index = values_[term.firstPart + d].elements;
    if (index.size() != 1 || !index[0].isConstant()) return std::nullopt;
    const double number = index[0].number();
    const bool within = number >= 1 && number <= symbol.dimensions[d];
    if (!within || static_cast<int>(number) != number) return std::nullopt;
    place = place * symbol.dimensions[d] + static_cast<int>(number) - 1;
  }
  return place;
}

const Selection& Subscripts::selection(TermId variable) {
  const Term& term = scope_.term(variable);
  const Symbol& symbol = scope_.symbolAt(variable);
  const std::size_t rank = symbol.dimensions.size();
  if (term.partCount != 0 && term.partCount != rank)
    throw Refusal(message<"indexCountWrong">(symbol.name, term.partCount, rank, aboutSize(symbol)), term.span);

  found_.extents.clear();
  found_.random.clear();
  size_ = 1;
  places_.start();
  for (std::size_t d = 0; d < rank; ++d) {
    const auto part = static_cast<TermId>(term.firstPart + d);
    if (term.partCount == 0 || scope_.term(part).kind == TermKind::blank) {
      addExtent(symbol.dimensions[d]);
      places_.addRange(1, symbol.dimensions[d], symbol.dimensions[d]);
    } else if (const auto& index = values_[part].elements; index.size() == 1 && !index[0].isConstant()) {
      addRandom(variable, d);
    } else {
      addFixed(variable, d);
    }
  }
  scope_.budget.addSteps(size_);
  found_.places = places_.finish();
  return found_;
}

Dimensions Subscripts::dimensionsOf(TermId variable) {
  if (scope_.term(variable).partCount == 0) return scope_.symbolAt(variable).dimensions;
  Dimensions dimensions = selection(variable).extents;
  for (const RandomIndex& index : found_.random) dimensions[index.dimension] = 1;
  return dimensions;
}

void Subscripts::addExtent(std::size_t extent) {
  found_.extents.push_back(static_cast<int>(extent));
  scope_.budget.requireRoom(size_ *= real(extent));
  scope_.budget.addSteps(real(extent + 1));
}

double Subscripts::wholeIndex(TermId variable, const Expr& index) const {
  const auto whole = asWhole(index.number());
  if (!whole) values_.refuseTerm(variable, message<"indexFractional">(written(variable), index.number()));
  if (*whole < 1) values_.refuseTerm(variable, message<"indexBelowOne">(written(variable), *whole));
  return *whole;
}

void Subscripts::addFixed(TermId variable, std::size_t dimension) {
  const Symbol& symbol = scope_.symbolAt(variable);
  const auto part = static_cast<TermId>(scope_.term(variable).firstPart + dimension);
  if (values_[part].elements.empty()) values_.refuseTerm(part, message<"noValues">());
  indices_.clear();
  for (const Expr& index : values_[part].elements) {
    if (!index.isConstant()) values_.refuseTerm(part, message<"indexVectorUnknown">(symbol.name));
    const double whole = wholeIndex(variable, index);
    if (whole > symbol.dimensions[dimension]) {
      const Term& term = scope_.term(part);
      const Message reason = message<"indexPastEnd">(written(variable), aboutSize(symbol));
      const bool isLabel =
          term.kind == TermKind::variable && term.partCount > 0 && scope_.symbolAt(part).data != nullptr;
      values_.refuseTerm(variable, isLabel ? message<"indexIsLabel">(reason, term.name) : reason);
    }
    indices_.push_back(static_cast<int>(whole));
  }
  addExtent(indices_.size());
  places_.add(indices_, symbol.dimensions[dimension]);
}

void Subscripts::addRandom(TermId variable, std::size_t dimension) {
  const Symbol& symbol = scope_.symbolAt(variable);
  const auto part = static_cast<TermId>(scope_.term(variable).firstPart + dimension);
  const Expr& index = values_[part].elements[0];
  if (index.isSmooth()) values_.refuseTerm(part, message<"indexContinuous">(symbol.name));

  // Adding 0 keeps −0 out of a message.
  const double lowest = std::ceil(index.range()[0] - 1e-9) + 0.0;
  const double highest = std::floor(index.range()[1] + 1e-9);
  const double extent = symbol.dimensions[dimension];
  const double first = std::max(lowest, 1.0);
  const double last = std::min(highest, extent);
  const bool bounded = std::isfinite(highest - lowest);
  if (first > last || (bounded && (lowest < 1 || highest > extent) && takesEveryValue(index))) {
    values_.refuseTerm(part, lowest < 1 ? message<"randomIndexBelowOne">(symbol.name, lowest, 1 - lowest)
                                        : message<"randomIndexPastEnd">(symbol.name, highest, aboutSize(symbol)));
  }
  if (!bounded && std::ranges::find(unbounded_, part) == unbounded_.end() && unbounded_.size() < mostWarnings) {
    unbounded_.push_back(part);
    scope_.warnings.push_back({message<"randomIndexUnbounded">(symbol.name, extent), scope_.term(part).span});
  }
  found_.random.push_back({.dimension = dimension, .value = index, .first = static_cast<int>(first)});
  addExtent(static_cast<std::size_t>(last - first + 1));
  places_.addRange(static_cast<int>(first), static_cast<int>(last), symbol.dimensions[dimension]);
}

// The range of anything more intricate may be wider than its values are.
bool Subscripts::takesEveryValue(const Expr& index) const {
  if (index.arity() > 3) return false;
  const Expr source = index.is(weightedSum) ? index.argument(2) : index;
  if (source.is(comparingLess) || source.is(comparingLessOrEqual)) return true;
  return std::ranges::binary_search(scope_.plainlyBounded, source.id());
}

std::string Subscripts::written(TermId variable) const {
  const auto shown = [](const Expr& index) { return index.isConstant() ? toString(index.number()) : "…"; };
  std::string text = scope_.term(variable).name + "[";
  for (const TermId part : scope_.term(variable).parts()) {
    const std::vector<Expr>& index = values_[part].elements;
    if (index.size() == 1) text += shown(index[0]);
    if (index.size() > 1)
      text += scope_.term(part).kind == TermKind::range ? shown(index.front()) + ":" + shown(index.back()) : "…";
    text += ",";
  }
  text.back() = ']';
  return text;
}

void choose(const Selection& selection, ExprArray& values) {
  auto& [extents, elements] = values;
  extents = selection.extents;
  std::vector<Expr> options;
  for (const auto& [dimension, index, first] : selection.random) {
    const auto stride = static_cast<std::size_t>(sizeOf(std::span(extents).first(dimension)));
    options.resize(std::exchange(extents[dimension], 1));
    std::vector<Expr> fewer(elements.size() / options.size());
    for (std::size_t place = 0; place < fewer.size(); ++place) {
      const std::size_t start = place / stride * stride * options.size() + place % stride;
      for (std::size_t option = 0; option < options.size(); ++option)
        options[option] = elements[start + option * stride];
      fewer[place] = select(index, first, options);
    }
    elements = std::move(fewer);
  }
  std::erase(extents, 1);
}

}  // namespace ideal::language
