#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/functions/named_function.hpp"

namespace ideal::language {
namespace {

/// 1 for anything but 0.
Expr truthOf(const Expr& x) {
  const auto [lower, upper] = x.range();
  return x.isWhole() && lower >= 0 && upper <= 1 ? x : less(0, abs(x));
}

Expr bothHold(const Expr& x, const Expr& y) {
  const Expr first = truthOf(x);
  return first * truthOf(y);
}

Expr eitherHolds(const Expr& x, const Expr& y) {
  const Expr first = truthOf(x);
  return max(first, truthOf(y));
}

/// As in JAGS, `==` makes no allowance for rounding, though `equals` does.
Expr exactlyEqual(const Expr& x, const Expr& y) {
  if (x.isWhole() && y.isWhole() && !(x.isConstant() && y.isConstant())) return equal(x, y);
  const Expr notAbove = lessOrEqual(x, y);
  return notAbove * lessOrEqual(y, x);
}

constexpr auto operatorTable = std::to_array<NamedFunction>({
    {"||", "x, y", eitherHolds},
    {"&&", "x, y", bothHold},
    {"!", "x", +[](const Expr& x) { return 1 - truthOf(x); }},
    {"<", "x, y", less},
    {"<=", "x, y", lessOrEqual},
    {">", "x, y", +[](const Expr& x, const Expr& y) { return less(y, x); }},
    {">=", "x, y", +[](const Expr& x, const Expr& y) { return lessOrEqual(y, x); }},
    {"==", "x, y", exactlyEqual},
    {"!=", "x, y", +[](const Expr& x, const Expr& y) { return 1 - exactlyEqual(x, y); }},
    {"+", "x, y", +[](const Expr& x, const Expr& y) { return x + y; }},
    {"-", "x, y", +[](const Expr& x, const Expr& y) { return x - y; }},
    {"*", "x, y", +[](const Expr& x, const Expr& y) { return x * y; }},
    {"/", "x, y", +[](const Expr& x, const Expr& y) { return x / y; }},
    {"NEG", "x", +[](const Expr& x) { return -x; }},
    {"^", "x, y", pow, "", "**"},
});

}  // namespace

FunctionFamily operatorFunctions() { return operatorTable; }

}  // namespace ideal::language
