// Comparisons, and choices between expressions. A condition is 1 where it holds, and 0 where it doesn't.
#pragma once

#include "language/expression/expr.hpp"

namespace ideal::language {

Expr less(const Expr& x, const Expr& y);
Expr lessOrEqual(const Expr& x, const Expr& y);
/// Allows for rounding, as JAGS does.
Expr equal(const Expr& x, const Expr& y);
/// Any condition but 0 holds.
Expr ifElse(const Expr& condition, const Expr& ifTrue, const Expr& ifFalse);
/// `options[index − first]`, which is not a number where there is no such option.
Expr select(const Expr& index, double first, Exprs options);
/// The option that a node of `selecting` gives at this index.
Expr selected(const Expr& selection, double index);
Expr min(const Expr& x, const Expr& y);
Expr max(const Expr& x, const Expr& y);
/// The value that would stand at `rank`, counting from 0, if they were sorted.
Expr orderStatistic(std::size_t rank, Exprs values);

/// 0 where the condition holds and −∞ where it doesn't: a term that rules values out, as data do.
Expr logIndicator(const Expr& condition);
/// 0 within the closed interval and −∞ outside it: a term that keeps a parameter valid. Unlike a comparison, it is
/// expected never to bind, so it doesn't turn samplers away from gradients.
Expr logValidity(const Expr& x, Interval valid);

extern const Primitive comparingLess, comparingLessOrEqual, selecting, ordering;

}  // namespace ideal::language
