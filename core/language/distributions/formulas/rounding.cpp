#include "language/distributions/formulas/rounding.hpp"

#include "language/expression/arithmetic.hpp"
#include "language/expression/conditions.hpp"
#include "language/expression/kernels.hpp"

namespace ideal::language {
namespace {

struct Rounding {
  static constexpr int arity = 1;
  static constexpr Response response = Response::stepped;
  static constexpr Whole whole = Whole::always;
  static constexpr bool increasing = true;
  static std::optional<Expr> simplified(Exprs one) { return one[0].isWhole() ? std::optional(one[0]) : std::nullopt; }
};

struct RoundingDown : Rounding {
  static double value(double x) { return std::floor(x); }
};

struct RoundingTowardsZero : Rounding {
  static double value(double x) { return std::trunc(x); }
};

struct RoundingToEven : Rounding {
  static double value(double x) { return std::nearbyint(x); }
};

constexpr Primitive roundingDown = primitiveOf<RoundingDown>("floor");
constexpr Primitive roundingTowardsZero = primitiveOf<RoundingTowardsZero>("trunc");
constexpr Primitive roundingToEven = primitiveOf<RoundingToEven>("roundToEven");

}  // namespace

Expr floor(const Expr& x) { return call(roundingDown, {x}); }
Expr ceil(const Expr& x) { return x.isWhole() ? x : -floor(-x); }
Expr trunc(const Expr& x) { return call(roundingTowardsZero, {x}); }
Expr roundToEven(const Expr& x) { return call(roundingToEven, {x}); }
Expr wholeness(const Expr& x) { return x.isWhole() ? 1 : lessOrEqual(x, floor(x)); }

}  // namespace ideal::language
