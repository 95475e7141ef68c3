#include "language/distributions/formulas/trigonometry.hpp"

#include "language/expression/kernels.hpp"

namespace ideal::language {
namespace {

struct Wave {
  static constexpr int arity = 1;
  static constexpr int cost = 20;
  static Interval range(Interval /*x*/) { return {-1, 1}; }
};

struct Sine : Wave {
  static double value(double x) { return std::sin(x); }
  static std::array<double, 1> slopes(double /*result*/, double x) { return {std::cos(x)}; }
};

struct Cosine : Wave {
  static double value(double x) { return std::cos(x); }
  static std::array<double, 1> slopes(double /*result*/, double x) { return {-std::sin(x)}; }
};

constexpr Primitive sine = primitiveOf<Sine>("sin");
constexpr Primitive cosine = primitiveOf<Cosine>("cos");

}  // namespace

Expr sin(const Expr& x) { return call(sine, {x}); }
Expr cos(const Expr& x) { return call(cosine, {x}); }

}  // namespace ideal::language
