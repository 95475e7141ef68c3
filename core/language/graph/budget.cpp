#include "language/graph/budget.hpp"

namespace ideal::language {

void ExpansionBudget::refuseNodes() const { throw Refusal(message<"tooManyNodes">(), *focus); }
void ExpansionBudget::refuseUnknowns() const { throw Refusal(message<"tooManyUnknowns">(), *focus); }
void ExpansionBudget::refuseSteps() const { throw Refusal(message<"tooManySteps">(), *focus); }

}  // namespace ideal::language
