#include "language/distributions/formulas/trigonometry.hpp"
#include "language/expression/kernels.hpp"
#include "language/functions/named_function.hpp"

namespace ideal::language {
namespace {

/// From a function, and its slope given its result and its argument.
template <auto Value, auto Slope>
struct Curved {
  static constexpr int arity = 1;
  static constexpr int cost = 25;
  static double value(double x) { return Value(x); }
  static std::array<double, 1> slopes(double result, double x) { return {Slope(result, x)}; }
};

template <auto Value, auto Slope>
struct Rising : Curved<Value, Slope> {
  static constexpr bool increasing = true;
};

using Tangent = Curved<[](double x) { return std::tan(x); }, [](double y, double) { return 1 + y * y; }>;
using ArcSine =
    Rising<[](double x) { return std::asin(x); }, [](double, double x) { return 1 / std::sqrt(1 - x * x); }>;
using ArcCosine =
    Curved<[](double x) { return std::acos(x); }, [](double, double x) { return -1 / std::sqrt(1 - x * x); }>;
using ArcTangent = Rising<[](double x) { return std::atan(x); }, [](double, double x) { return 1 / (1 + x * x); }>;
using Sinh = Rising<[](double x) { return std::sinh(x); }, [](double, double x) { return std::cosh(x); }>;
using Cosh = Curved<[](double x) { return std::cosh(x); }, [](double, double x) { return std::sinh(x); }>;
using Tanh = Rising<[](double x) { return std::tanh(x); }, [](double y, double) { return 1 - y * y; }>;
using ArcSinh =
    Rising<[](double x) { return std::asinh(x); }, [](double, double x) { return 1 / std::sqrt(x * x + 1); }>;
using ArcCosh =
    Rising<[](double x) { return std::acosh(x); }, [](double, double x) { return 1 / std::sqrt(x * x - 1); }>;
using ArcTanh = Rising<[](double x) { return std::atanh(x); }, [](double, double x) { return 1 / (1 - x * x); }>;

template <class F, MessageId Name>
constexpr NamedFunction trigonometric(std::string_view alias = {}) {
  static constexpr Primitive primitive = primitiveOf<F>(Name.text.data());
  return {.name = primitive.name,
          .arguments = "x",
          .body = +[](const Expr& x) { return call(primitive, {x}); },
          .alias = alias};
}

constexpr auto trigonometricTable = std::to_array<NamedFunction>({
    {"sin", "x", sin},
    {"cos", "x", cos},
    trigonometric<Tangent, "tan">(),
    trigonometric<ArcSine, "arcsin">("asin"),
    trigonometric<ArcCosine, "arccos">("acos"),
    trigonometric<ArcTangent, "arctan">("atan"),
    trigonometric<Sinh, "sinh">(),
    trigonometric<Cosh, "cosh">(),
    trigonometric<Tanh, "tanh">(),
    trigonometric<ArcSinh, "arcsinh">("asinh"),
    trigonometric<ArcCosh, "arccosh">("acosh"),
    trigonometric<ArcTanh, "arctanh">("atanh"),
});

}  // namespace

FunctionFamily trigonometricFunctions() { return trigonometricTable; }

}  // namespace ideal::language
