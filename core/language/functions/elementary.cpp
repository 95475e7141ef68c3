// Functions that go element by element, but for the trigonometric ones.
#include "language/distributions/formulas/pieces.hpp"
#include "language/distributions/formulas/rounding.hpp"
#include "language/distributions/formulas/special_functions.hpp"
#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/expression/exponentials.hpp"
#include "language/expression/kernels.hpp"
#include "language/functions/named_function.hpp"

namespace ideal::language {
namespace {

struct Probit {
  static constexpr int arity = 1;
  static constexpr int cost = 30;
  static constexpr bool increasing = true;
  static double value(double chance) { return chance >= 0 && chance <= 1 ? normalQuantile(chance) : notANumber; }
  static std::array<double, 1> slopes(double z, double /*chance*/) { return {std::exp(0.5 * z * z + logRootTwoPi)}; }
};

constexpr Primitive probit = primitiveOf<Probit>("probit");

/// dinterval and dround are also functions, which give what the unobserved distribution does.
class Unobserved final : public Relation {
  std::optional<double> observed(std::size_t /*element*/) const override { return std::nullopt; }
  Expr random(std::size_t /*element*/, Law /*law*/) override { return notANumber; }
  Expr auxiliary(Law /*law*/) override { return notANumber; }
};

template <MessageId Name>
ExprArray valueOfObservable(Arguments arguments) {
  const NamedDistribution& distribution = *findDistribution(Name.text.data());
  Unobserved relation;
  return {.dimensions = dimensionsOf(distribution, arguments),
          .elements = relate(distribution, arguments, {}, relation)};
}

Expr roundedTo(const Expr& t, const Expr& digits) {
  return valueOfObservable<"dround">(std::array{vectorOf({t}), vectorOf({digits})}).elements[0];
}

constexpr auto elementaryTable = std::to_array<NamedFunction>({
    {"abs", "x", +[](const Expr& x) { return abs(x); }, "max(x, −x)"},
    {"cloglog", "p", +[](const Expr& p) { return log(-log1p(-p)); }, "ln(−ln(1 − p))"},
    {"dinterval", "t, c", valueOfObservable<"dinterval">, "sum(c < t)"},
    {"dround", "t, digits", roundedTo, "dround(1.26, 1) = 1.3"},
    {"dsum", "a, b, …", valueOfObservable<"dsum">, "a + b + …"},
    {"equals", "x, y", equal, "x ≈ y"},
    {"exp", "x", +[](const Expr& x) { return exp(x); }, "e^x"},
    {"icloglog", "x", +[](const Expr& x) { return 1 - exp(-exp(x)); }, "1 − exp(−exp(x))"},
    {"ifelse", "x, a, b", ifElse, "ifelse(1, a, b) = a, ifelse(0, a, b) = b"},
    {"ilogit", "x", +[](const Expr& x) { return logistic(x); }, "1 / (1 + exp(−x))"},
    {"log", "x", +[](const Expr& x) { return log(x); }, "ln x"},
    {"logfact", "x", +[](const Expr& x) { return logGamma(x + 1); }, "ln x!"},
    {"loggam", "x", +[](const Expr& x) { return logGamma(x); }, "ln Γ(x)"},
    {"logit", "p", +[](const Expr& p) { return sumOf({{log(p)}, {-1, logComplement(p)}}); }, "ln(p / (1 − p))"},
    {"phi", "x", phi, "Φ(x) = pnorm(x, 0, 1)"},
    {"pow", "x, y", pow, "x^y"},
    {"probit", "p", +[](const Expr& p) { return call(probit, {p}); }, "Φ⁻¹(p) = qnorm(p, 0, 1)"},
    {"round", "x", +[](const Expr& x) { return x.isWhole() ? x : floor(x + 0.5); }, "⌊x + 1/2⌋"},
    {"sqrt", "x", +[](const Expr& x) { return sqrt(x); }, "√x"},
    {"step", "x", +[](const Expr& x) { return lessOrEqual(0, x); }, "x >= 0"},
    {"trunc", "x", trunc, "trunc(2.7) = 2, trunc(−2.7) = −2"},
});

}  // namespace

FunctionFamily elementaryFunctions() { return elementaryTable; }

}  // namespace ideal::language
