// The reductions that rewrite a model's factors. Each has a file of its own, and adds a sentence to the plan.
#pragma once

#include "language/reductions/reduced_model.hpp"

namespace ideal::language {

/// An observed sum fixes one of its terms, given the others. No sampler could move along it otherwise.
void solveSums(ReducedModel& model);

/// An unknown with no observed descendant integrates to 1. It is drawn afterwards, if it is wanted.
void dropUnobserved(ReducedModel& model);

/// Unknowns that reach the data only through linear comparisons are integrated out, which leaves the comparisons'
/// outcomes as discrete unknowns.
void integrateCompared(ReducedModel& model);

/// An unknown that is observed to lie in an interval is integrated out or, if it has other uses, confined there.
void applyCensoring(ReducedModel& model);

/// Like unknowns that are used only in sorted order become one ordered vector, in place of a mode for each ordering.
void orderSorted(ReducedModel& model);

}  // namespace ideal::language
