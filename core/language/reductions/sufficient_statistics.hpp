#pragma once

#include "language/expression/linear_form.hpp"

namespace ideal::language {

/// The same sum, with many squares of linear combinations of a few nodes replaced by a few. That is all that the data
/// of a normal mean or a linear regression can say. Other families' statistics come from collecting like terms.
Expr withSufficientStatistics(LinearForm form);

}  // namespace ideal::language
