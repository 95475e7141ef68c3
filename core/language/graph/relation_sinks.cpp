#include "language/graph/relation_sinks.hpp"

namespace ideal::language {

void NodeMaker::reserve() {
  std::size_t count = 0;
  for (const Statement& statement : scope_.block.statements) {
    if (statement.random) count += scope_.passCount(statement.loop);
  }
  model_.relations.reserve(count);
  model_.nodes.reserve(count);
}

void NodeMaker::begin(const Symbol& symbol, std::uint32_t variable, std::span<const std::uint32_t> places,
                      const SourceSpan& span) {
  symbol_ = &symbol;
  places_ = places;
  model_.relations.push_back({.variable = variable, .first = places.front(), .last = places.back(), .span = span});
}

std::optional<double> NodeMaker::observed(std::size_t element) const {
  return symbol_->simulated ? std::nullopt : symbol_->given(places_[element]);
}

Expr NodeMaker::random(std::size_t element, Law law) {
  const std::optional<double> given = observed(element);
  const Expr value = given ? *given : unknown(law);
  return add(std::move(law), value, places_[element]);
}

Expr NodeMaker::auxiliary(Law law) {
  const Expr value = unknown(law);
  return add(std::move(law), value, std::nullopt);
}

Expr NodeMaker::unknown(const Law& law) {
  if (!symbol_->simulated) scope_.budget.addUnknown();
  const auto [lower, upper] = supportOf(law);
  const bool discrete = isDiscrete(law);
  const Expr value = model_.graph->variable(discrete ? VariableKind::discrete : VariableKind::continuous,
                                            {lower.range()[0], upper.range()[1]});
  if (discrete && lower.isConstant() && upper.isConstant()) scope_.plainlyBounded.push_back(value.id());
  return value;
}

Expr NodeMaker::add(Law law, const Expr& value, std::optional<std::uint32_t> place) {
  const auto relation = static_cast<std::uint32_t>(model_.relations.size() - 1);
  model_.nodes.push_back({.law = std::move(law), .value = value, .relation = relation, .element = place});
  return value;
}

void Drawer::begin(const Symbol& symbol, std::uint32_t /*variable*/, std::span<const std::uint32_t> places,
                   const SourceSpan& /*span*/) {
  symbol_ = &symbol;
  places_ = places;
}

Expr Drawer::random(std::size_t element, Law law) {
  const std::optional<double> given = observed(element);
  return given ? *given : drawFrom(law, rng_);
}

}  // namespace ideal::language
