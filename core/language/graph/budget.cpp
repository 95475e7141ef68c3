#include "language/graph/budget.hpp"

namespace ideal::language {

void Budget::refuseNodes() const { throw Refusal(message<"tooManyNodes">(), *focus); }
void Budget::refuseUnknowns() const { throw Refusal(message<"tooManyUnknowns">(), *focus); }
void Budget::refuseSteps() const { throw Refusal(message<"tooManySteps">(), *focus); }

}  // namespace ideal::language
