#include "language/graph/definer.hpp"

#include "language/distributions/named_distribution.hpp"
#include "language/graph/spelling.hpp"

namespace ideal::language {

Definer::Definer(BlockScope& scope, Evaluator& evaluator, Layout& layout, RelationSink& sink)
    : scope_(scope), evaluator_(evaluator), layout_(layout), sink_(sink), resolved_(scope.statements.size()) {}

void Definer::define(Definition definition) {
  const Statement& statement = scope_.block.statements[definition.statement];
  if (statement.random)
    repeat(definition, scope_.symbolAt(statement.left), scope_.symbolIds[statement.left]);
  else
    compute(definition);
}

const Selection& Definer::leftSide(Definition definition) {
  // Its indices had values when its elements were claimed.
  const Selection& left = *layout_.leftSide(definition);
  evaluator_.enter(definition);
  return left;
}

void Definer::compute(Definition definition) {
  const Statement& statement = scope_.block.statements[definition.statement];
  const NamedFunction*& inverseLink = resolved_[definition.statement].inverseLink;
  if (statement.link && inverseLink == nullptr) {
    const Term& link = scope_.term(*statement.link);
    inverseLink = findInverseLink(link.name);
    if (inverseLink == nullptr) throw Refusal(message<"linkUnknown">(link.name), link.span);
  }
  const Selection& left = leftSide(definition);
  if (!evaluator_.evaluate(statement.right)) return;
  const ExprArray& right = evaluator_.values()[statement.right];
  requireShape(statement, left, right.dimensions);

  std::vector<Expr>& values = scope_.symbolAt(statement.left).values;
  for (std::size_t i = 0; i < left.places.size(); ++i) {
    const Expr& value = right.elements[i];
    values[left.places[i]] = statement.link ? applyToScalars(*inverseLink, {&value, 1}).value_or(notANumber) : value;
  }
}

void Definer::repeat(Definition definition, Symbol& replicate, std::uint32_t variable) {
  const Statement& statement = scope_.block.statements[definition.statement];
  const Term& call = scope_.term(statement.right);
  const NamedDistribution*& distribution = resolved_[definition.statement].distribution;
  if (distribution == nullptr) distribution = &distributionOf(call);

  const Selection& left = leftSide(definition);
  if (statement.truncation) evaluator_.evaluateParts(*statement.truncation);
  evaluator_.evaluateParts(statement.right);
  if (!scope_.needs.empty()) return;
  // Its nodes keep their parameters, which must not fill the memory.
  scope_.budget.addSteps(6 * evaluator_.prepareCall(statement.right));
  const std::span<const ExprArray> arguments = evaluator_.values().partsOf(call);
  // Where both sides are sure to be single numbers, `relate` checks all that there is to check.
  if (distribution->scalar == nullptr || !left.extents.empty())
    requireShape(statement, left, dimensionsOf(*distribution, arguments));

  scope_.budget.focus = &statement.span;
  // A draw within bounds may need a quantile.
  if (statement.truncation) scope_.budget.addSteps(100);
  sink_.begin(replicate, variable, left.places, statement.span);
  const std::vector<Expr> values = relate(*distribution, arguments, truncationOf(statement), sink_);
  for (std::size_t i = 0; i < left.places.size(); ++i) replicate.values[left.places[i]] = values[i];
}

Bounds Definer::truncationOf(const Statement& statement) const {
  Bounds bounds;
  if (!statement.truncation) return bounds;
  const TermValues& values = evaluator_.values();
  const Term& truncation = scope_.term(*statement.truncation);
  for (const TermId part : truncation.parts()) {
    if (scope_.term(part).kind == TermKind::blank) continue;
    if (!values[part].dimensions.empty())
      values.refuseTerm(part, message<"boundNotScalar">(describeDimensions(values[part].dimensions)));
    (part == truncation.firstPart ? bounds.lower : bounds.upper) = values[part].elements[0];
  }
  const auto isFixed = [](const ExprArray& array) { return std::ranges::all_of(array.elements, &Expr::isConstant); };
  if (truncation.name == "I" && !std::ranges::all_of(values.partsOf(scope_.term(statement.right)), isFixed))
    throw Refusal(message<"intervalNotationAmbiguous">(), truncation.span);
  return bounds;
}

void Definer::requireShape(const Statement& statement, const Selection& left, const Dimensions& right) const {
  if ((left.extents.empty() && right.empty()) || squeezed(left.extents) == squeezed(right)) return;
  const std::string name = scope_.symbolAt(statement.left).nameOf(left.places.front(), left.places.back());
  const Message leftShape = describeDimensions(squeezed(left.extents));
  if (statement.random && squeezed(right).empty())
    throw Refusal(message<"arrayForScalarLaw">(name, leftShape, scope_.term(statement.right).name), statement.span);
  throw Refusal(message<"sidesDiffer">(name, leftShape, describeDimensions(squeezed(right))), statement.span);
}

}  // namespace ideal::language
