#include "language/expression/arithmetic.hpp"

#include <algorithm>

#include "language/expression/exponentials.hpp"
#include "language/expression/kernels.hpp"
#include "language/expression/linear_form.hpp"

namespace ideal::language {
namespace {

double product(double x, double y) {
  const double result = x * y;
  return std::isnan(result) && (x == 0 || y == 0) ? 0 : result;
}

Interval productRange(Interval x, Interval y) {
  const auto [lower, upper] =
      std::minmax({product(x[0], y[0]), product(x[0], y[1]), product(x[1], y[0]), product(x[1], y[1])});
  return {lower, upper};
}

Interval magnitudeRange(Interval x) { return {std::max({x[0], -x[1], 0.0}), std::max(-x[0], x[1])}; }

/// Regrouping changes how a result rounds. That matters where it takes only a few values, which may be compared or
/// used as an index, unless they are whole numbers.
bool mayRegroup(const Expr& x, const Expr& y) { return x.isSmooth() || y.isSmooth() || (x.isWhole() && y.isWhole()); }

/// A constant factor, and what it multiplies.
std::pair<double, Expr> factored(const Expr& x) {
  if (x.isConstant()) return {x.number(), 1};
  if (x.is(weightedSum) && x.arity() == 3 && x.argument(0).is(0)) return {x.argument(1).number(), x.argument(2)};
  return {1, x};
}

Expr scaled(const Expr& x, double factor) { return LinearForm().add(x, factor).sum(); }

struct Adding {
  static constexpr int arity = 2;
  static double value(double x, double y) { return x + y; }
  static std::array<double, 2> slopes(double /*sum*/, double /*x*/, double /*y*/) { return {1, 1}; }
  static Interval range(Interval x, Interval y) { return {x[0] + y[0], x[1] + y[1]}; }
  static std::optional<Expr> simplified(Exprs both) {
    if (!mayRegroup(both[0], both[1]) && !both[0].is(0) && !both[1].is(0)) return std::nullopt;
    return LinearForm().add(both[0]).add(both[1]).sum();
  }
};

struct Multiplying {
  static constexpr int arity = 2;
  static constexpr Whole whole = Whole::ifArgumentsAre;
  static double value(double x, double y) { return product(x, y); }
  static std::array<double, 2> slopes(double /*product*/, double x, double y) { return {y, x}; }
  static Interval range(Interval x, Interval y) { return productRange(x, y); }
  static std::optional<Expr> simplified(Exprs both) {
    const auto& [x, y] = std::tie(both[0], both[1]);
    if (x.is(0) || y.is(0)) return 0;
    if (x.is(1) || y.is(1)) return x.is(1) ? y : x;
    if (!mayRegroup(x, y)) return std::nullopt;
    const auto [xFactor, xRest] = factored(x);
    const auto [yFactor, yRest] = factored(y);
    if (!std::isfinite(xFactor * yFactor)) return std::nullopt;
    if (xFactor != 1 || yFactor != 1) return scaled(xRest * yRest, xFactor * yFactor);
    if (x.isSame(y)) return square(x);
    return x.id() > y.id() ? std::optional(y * x) : std::nullopt;
  }
};

struct Reciprocating {
  static constexpr int arity = 1;
  static constexpr int cost = 2;
  static double value(double x) { return 1 / x; }
  static std::array<double, 1> slopes(double result, double /*x*/) { return {-result * result}; }
  static Interval range(Interval x) {
    if (x[0] >= 0) return {1 / x[1], 1 / std::abs(x[0])};
    return x[1] < 0 ? Interval{1 / x[1], 1 / x[0]} : Interval{-infinity, infinity};
  }
  static std::optional<Expr> simplified(Exprs one) {
    if (one[0].is(reciprocating)) return one[0].argument(0);
    const auto [factor, rest] = factored(one[0]);
    return factor == 1 ? std::nullopt : std::optional(scaled(call(reciprocating, {rest}), 1 / factor));
  }
};

struct Dividing {
  static constexpr int arity = 2;
  static constexpr int cost = 2;
  static double value(double x, double y) { return x / y; }
  static std::array<double, 2> slopes(double result, double /*x*/, double y) { return {1 / y, -result / y}; }
  static Interval range(Interval x, Interval y) { return productRange(x, Reciprocating::range(y)); }
  static std::optional<Expr> simplified(Exprs both) {
    if (both[1].is(1)) return both[0];
    // One reciprocal then serves every division by the same node.
    if (both[0].isSmooth() || both[1].isSmooth()) return both[0] * call(reciprocating, {both[1]});
    return std::nullopt;
  }
};

struct MultiplyingAndAdding {
  static constexpr int arity = 3;
  static double value(double x, double y, double z) { return x * y + z; }
  static std::array<double, 3> slopes(double /*result*/, double x, double y, double /*z*/) { return {y, x, 1}; }
  static Interval range(Interval x, Interval y, Interval z) { return Adding::range(productRange(x, y), z); }
};

struct Squaring {
  static constexpr int arity = 1;
  static constexpr Whole whole = Whole::ifArgumentsAre;
  static double value(double x) { return x * x; }
  static std::array<double, 1> slopes(double /*square*/, double x) { return {2 * x}; }
  static Interval range(Interval x) { return productRange(magnitudeRange(x), magnitudeRange(x)); }
};

struct ScaledSquaring {
  static constexpr int arity = 2;
  static double value(double x, double scale) { return scale * x * x; }
  static std::array<double, 2> slopes(double /*result*/, double x, double scale) { return {2 * scale * x, x * x}; }
  static Interval range(Interval x, Interval scale) { return productRange(Squaring::range(x), scale); }
  static std::optional<Expr> simplified(Exprs both) {
    if (both[0].isConstant()) return square(both[0]) * both[1];
    const auto [factor, rest] = factored(both[1]);
    return factor == 1 ? std::nullopt : std::optional(scaled(scaledSquare(both[0], rest), factor));
  }
};

struct Rooting {
  static constexpr int arity = 1;
  static constexpr int cost = 3;
  static double value(double x) { return std::sqrt(x); }
  /// A value that is exactly 0 has been clamped there, and an infinite slope times the clamp's 0 is not a number.
  static std::array<double, 1> slopes(double root, double /*x*/) { return {root == 0 ? 0 : 0.5 / root}; }
  static Interval range(Interval x) { return {std::sqrt(std::max(x[0], 0.0)), std::sqrt(x[1])}; }
  static std::optional<Expr> simplified(Exprs one) {
    if (!one[0].isSmooth()) return std::nullopt;
    if (one[0].is(squaring)) return abs(one[0].argument(0));
    if (one[0].is(reciprocating)) return 1 / sqrt(one[0].argument(0));
    return std::nullopt;
  }
};

struct Raising {
  static constexpr int arity = 2;
  static constexpr int cost = 30;
  static double value(double base, double power) { return std::pow(base, power); }
  static std::array<double, 2> slopes(double result, double base, double power) {
    if (base == 0 && power < 1) return {0, 0};
    return {product(power, std::pow(base, power - 1)), base > 0 ? result * std::log(base) : 0};
  }
  static Interval range(Interval base, Interval power) {
    if (base[0] < 0) return {-infinity, infinity};
    const auto [lower, upper] = std::minmax(
        {value(base[0], power[0]), value(base[0], power[1]), value(base[1], power[0]), value(base[1], power[1])});
    return {lower, upper};
  }
  static std::optional<Expr> simplified(Exprs both) {
    const auto& [base, power] = std::tie(both[0], both[1]);
    if (power.is(0) || base.is(1)) return 1;
    if (power.is(1)) return base;
    if (power.is(2)) return square(base);
    if (power.is(0.5)) return sqrt(base);
    if (power.is(-0.5) || power.is(-1) || power.is(-2)) return 1 / pow(base, -power);
    // Exponentials run in SIMD lanes, and a logarithm undoes them.
    if (power.isSmooth() && base.range()[0] > 0) return exp(power * log(base));
    return std::nullopt;
  }
};

struct Magnitude {
  static constexpr int arity = 1;
  static constexpr Whole whole = Whole::ifArgumentsAre;
  static double value(double x) { return std::abs(x); }
  static std::array<double, 1> slopes(double /*magnitude*/, double x) { return {x < 0 ? -1.0 : 1.0}; }
  static Interval range(Interval x) { return magnitudeRange(x); }
  static std::optional<Expr> simplified(Exprs one) {
    return one[0].range()[0] >= 0 ? std::optional(one[0]) : std::nullopt;
  }
};

constexpr Primitive adding = primitiveOf<Adding>("add");
constexpr Primitive dividing = primitiveOf<Dividing>("divide");
constexpr Primitive multiplyingAndAdding = primitiveOf<MultiplyingAndAdding>("multiplyAdd");
constexpr Primitive raising = primitiveOf<Raising>("pow");
constexpr Primitive magnitude = primitiveOf<Magnitude>("abs");

}  // namespace

constexpr Primitive multiplying = primitiveOf<Multiplying>("multiply");
constexpr Primitive reciprocating = primitiveOf<Reciprocating>("reciprocal");
constexpr Primitive squaring = primitiveOf<Squaring>("square");
constexpr Primitive scaledSquaring = primitiveOf<ScaledSquaring>("scaledSquare");
constexpr Primitive rooting = primitiveOf<Rooting>("sqrt");

Expr operator+(const Expr& x, const Expr& y) {
  return x.isConstant() && y.isConstant() ? x.number() + y.number() : call(adding, {x, y});
}

Expr operator-(const Expr& x, const Expr& y) {
  if (x.isConstant() && y.isConstant()) return x.number() - y.number();
  return mayRegroup(x, y) ? LinearForm().add(x).add(y, -1).sum() : x + -y;
}

Expr operator-(const Expr& x) { return scaled(x, -1); }

Expr operator*(const Expr& x, const Expr& y) {
  return x.isConstant() && y.isConstant() ? product(x.number(), y.number()) : call(multiplying, {x, y});
}

Expr operator/(const Expr& x, const Expr& y) { return call(dividing, {x, y}); }

Expr sum(Exprs terms) {
  LinearForm form;
  for (const Expr& term : terms) form.add(term);
  return form.sum();
}

Expr multiplyAdd(const Expr& x, const Expr& y, const Expr& z) { return call(multiplyingAndAdding, {x, y, z}); }
Expr square(const Expr& x) { return call(squaring, {x}); }
Expr scaledSquare(const Expr& x, const Expr& scale) { return call(scaledSquaring, {x, scale}); }
Expr sqrt(const Expr& x) { return call(rooting, {x}); }
Expr pow(const Expr& base, const Expr& power) { return call(raising, {base, power}); }
Expr abs(const Expr& x) { return call(magnitude, {x}); }

}  // namespace ideal::language
