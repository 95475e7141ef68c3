#include "language/graph/expanded_model.hpp"

#include "language/graph/shapes.hpp"
#include "language/graph/spelling.hpp"
#include "language/syntax/parser.hpp"
#include "language/syntax/term_parser.hpp"

namespace ideal::language {
namespace {

/// The terms of a slice, of which the variable is the last.
std::vector<Term> termsOfSlice(const std::string& slice) {
  require<"sliceMalformed">(slice.size() <= longestModel, "…");
  std::vector<Term> terms;
  TokenStream tokens(slice);
  try {
    TermParser parser(tokens, terms);
    parser.store(parser.expression());
  } catch (const Refusal&) {
    terms.clear();
  }
  require<"sliceMalformed">(!terms.empty() && terms.back().kind == TermKind::variable && tokens.atEnd(), slice);
  return terms;
}

/// The ends of an index that is blank, a number, or a range between numbers.
std::optional<Interval> endsOfIndex(std::span<const Term> terms, const Term& index, int extent) {
  if (index.kind == TermKind::blank) return Interval{1, real(extent)};
  const Term& from = index.kind == TermKind::range ? terms[index.firstPart] : index;
  const Term& to = index.kind == TermKind::range ? terms[index.firstPart + 1] : index;
  const auto isWhole = [](const Term& end) { return end.kind == TermKind::number && isWholeNumber(end.number); };
  if (!isWhole(from) || !isWhole(to) || from.number > to.number) return std::nullopt;
  return Interval{from.number, to.number};
}

}  // namespace

std::string nameOf(const ModelVariable& variable, std::size_t element) {
  return sliceName(variable.name, variable.value.dimensions, element, element);
}

std::string nameOf(const ExpandedModel& model, const RandomRelation& relation) {
  const ModelVariable& variable = model.variables[relation.variable];
  return sliceName(variable.name, variable.value.dimensions, relation.first, relation.last);
}

std::vector<ElementPlace> elementsOf(const ExpandedModel& model, const std::string& slice) {
  const std::vector<Term> terms = termsOfSlice(slice);
  const Term& named = terms.back();
  const auto variable = std::ranges::find(model.variables, named.name, &ModelVariable::name);
  if (variable == model.variables.end()) {
    const auto nameOfVariable = [](const ModelVariable& other) { return std::string_view(other.name); };
    refuse(aboutAbsentVariable(named.name, mapped(model.variables, nameOfVariable)));
  }

  const Dimensions dimensions = variable->value.dimensions.empty() ? Dimensions{1} : variable->value.dimensions;
  const Message outside = message<"sliceOutside">(slice, named.name, describeDimensions(dimensions));
  if (named.partCount != 0 && named.partCount != dimensions.size()) refuse(outside);
  const Term blank{.kind = TermKind::blank};
  SlicePlaces places;
  places.start();
  for (TermId part = named.firstPart; const int extent : dimensions) {
    const auto ends = endsOfIndex(terms, named.partCount == 0 ? blank : terms[part++], extent);
    if (!ends) refuse<"sliceMalformed">(slice);
    if ((*ends)[0] < 1 || (*ends)[1] > extent) refuse(outside);
    places.addRange(static_cast<int>((*ends)[0]), static_cast<int>((*ends)[1]), extent);
  }

  std::vector<ElementPlace> elements;
  for (const std::uint32_t place : places.finish()) {
    if (!std::isnan(variable->value.elements[place].number()))
      elements.push_back(
          {.variable = static_cast<std::uint32_t>(variable - model.variables.begin()), .element = place});
  }
  require<"sliceWithoutValues">(!elements.empty(), slice);
  return elements;
}

}  // namespace ideal::language
