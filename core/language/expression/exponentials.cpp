#include "language/expression/exponentials.hpp"

#include <algorithm>

#include "language/expression/arithmetic.hpp"
#include "language/expression/kernels.hpp"
#include "language/expression/linear_form.hpp"
#include "math/normal.hpp"

namespace ideal::language {
namespace {

/// One argument, in SIMD lanes.
struct Transcendental {
  static constexpr int arity = 1;
  static constexpr bool simd = true;
  static constexpr int cost = 6;
};

struct Exponential : Transcendental {
  static constexpr bool increasing = true;
  static auto value(const auto& x) { return ideal::exp(x); }
  static auto slopes(const auto& result, const auto& /*x*/) { return std::array{result}; }
};

struct Logistic : Transcendental {
  static constexpr bool increasing = true;
  static auto value(const auto& x) { return 1.0 / (1.0 + ideal::exp(-x)); }
  static auto slopes(const auto& result, const auto& /*x*/) { return std::array{result * (1.0 - result)}; }
};

struct Softplus : Transcendental {
  static constexpr bool increasing = true;
  static constexpr int cost = 12;
  template <class T>
  static T value(const T& x) {
    return ideal::select(x > 0.0, x, T(0.0)) + ideal::log1p(ideal::exp(-ideal::abs(x)));
  }
  static auto slopes(const auto& result, const auto& x) { return std::array{ideal::exp(x - result)}; }
};

struct NormalCdf : Transcendental {
  static constexpr bool increasing = true;
  static constexpr int cost = 12;
  template <class T>
  static T value(const T& x) {
    const T tail = normalTail(x);
    return ideal::select(x < 0.0, tail, 1.0 - tail);
  }
  static auto slopes(const auto& /*result*/, const auto& x) {
    return std::array{inverseSqrtTwoPi * ideal::exp(-0.5 * x * x)};
  }
};

struct LogNormalCdf : Transcendental {
  static constexpr bool increasing = true;
  static constexpr int cost = 18;
  template <class T>
  static T value(const T& x) {
    const T distance = distanceFromMean(x);
    const T exponent = -0.5 * x * x;
    const T tail = scaledNormalTail(distance);
    const auto below = x < 0.0;
    return ideal::log(ideal::select(below, tail, 1.0 - tail * ideal::exp(exponent))) +
           ideal::select(below, exponent, T(0.0));
  }
  static auto slopes(const auto& result, const auto& x) {
    return std::array{inverseSqrtTwoPi * ideal::exp(-0.5 * x * x - result)};
  }
};

struct LogOfOnePlus : Transcendental {
  static constexpr bool increasing = true;
  static auto value(const auto& x) { return ideal::log1p(x); }
  static auto slopes(const auto& /*result*/, const auto& x) { return std::array{1.0 / (1.0 + x)}; }
};

constexpr Primitive exponential = primitiveOf<Exponential>("exp");
constexpr Primitive logisticCurve = primitiveOf<Logistic>("logistic");
constexpr Primitive softplusCurve = primitiveOf<Softplus>("softplus");
constexpr Primitive normalCurve = primitiveOf<NormalCdf>("phi");
constexpr Primitive logNormalCurve = primitiveOf<LogNormalCdf>("logPhi");
constexpr Primitive logOfOnePlus = primitiveOf<LogOfOnePlus>("log1p");

Expr plainLog(const Expr& x);

struct Logarithm : Transcendental {
  static auto value(const auto& x) { return ideal::log(x); }
  static auto slopes(const auto& /*result*/, const auto& x) { return std::array{1.0 / x}; }
  static Interval range(Interval x) { return {std::log(std::max(x[0], 0.0)), std::log(x[1])}; }

  /// Of an exponential or a link, or of what is left of 1 after one.
  static std::optional<Expr> ofLink(const Expr& x) {
    if (x.is(exponential)) return x.argument(0);
    if (x.is(logisticCurve)) return x.argument(0) - softplus(x.argument(0));
    if (x.is(normalCurve)) return logPhi(x.argument(0));
    if (!x.is(weightedSum) || x.arity() != 3) return std::nullopt;
    const double offset = x.argument(0).number();
    const double weight = x.argument(1).number();
    const Expr inner = x.argument(2);
    if (offset == 0 && weight > 0) return std::log(weight) + log(inner);
    if (offset > 0 && weight == offset && inner.is(exponential)) return std::log(offset) + softplus(inner.argument(0));
    if (offset <= 0 || weight != -offset) return std::nullopt;
    if (inner.is(logisticCurve)) return std::log(offset) - softplus(inner.argument(0));
    if (inner.is(normalCurve)) return std::log(offset) + logPhi(-inner.argument(0));
    return std::nullopt;
  }

  static std::optional<Expr> simplified(Exprs one) {
    Expr x = one[0];
    if (!x.isSmooth()) return std::nullopt;
    if (x.is(reciprocating)) return -log(x.argument(0));
    if (x.is(rooting)) return 0.5 * log(x.argument(0));
    if (x.is(squaring)) return 2 * log(abs(x.argument(0)));
    if (!x.is(multiplying)) return ofLink(x);

    // Factors are taken off a product for as long as that costs no further logarithm.
    LinearForm taken;
    for (int left = 16; left > 0 && x.is(multiplying); --left) {
      const std::array factors{x.argument(0), x.argument(1)};
      if (factors[0].range()[0] < 0 || factors[1].range()[0] < 0) break;
      const auto cheap = [](const Expr& factor) { return factor.is(reciprocating) ? log(factor) : ofLink(factor); };
      const auto first = cheap(factors[0]);
      const auto either = first ? first : cheap(factors[1]);
      if (!either) break;
      taken.add(*either);
      x = factors[first ? 1 : 0];
    }
    if (x.isSame(one[0])) return std::nullopt;
    return taken.add(x.is(multiplying) ? plainLog(x) : log(x)).sum();
  }
};

constexpr Primitive logarithm = primitiveOf<Logarithm>("log");

Expr plainLog(const Expr& x) { return x.graph().node(logarithm, {&x, 1}); }

/// Two terms are the usual case, and run in SIMD lanes.
struct LogOfTwo : Transcendental {
  static constexpr int arity = 2;
  static constexpr int cost = 14;
  template <class T>
  static T possible(const T& x) {
    return ideal::select(x < infinity, x, T(-infinity));
  }
  template <class T>
  static T value(const T& first, const T& second) {
    const T x = possible(first);
    const T y = possible(second);
    return ideal::select(x < y, y, x) + ideal::log(1.0 + ideal::exp(possible(-ideal::abs(x - y))));
  }
  static auto slopes(const auto& result, const auto& x, const auto& y) {
    return std::array{ideal::exp(possible(x - result)), ideal::exp(possible(y - result))};
  }
};

struct LogOfMany {
  static constexpr int arity = 0;
  static constexpr int cost = 6;
  /// Gives `use` the exponential of each batch of terms, less the shift, with how many terms it holds.
  static void eachPower(Numbers terms, double shift, auto use) {
    for (Index first = 0; first < std::ssize(terms); first += lanes) {
      const Index filled = std::min(lanes, std::ssize(terms) - first);
      use(ideal::exp(LogOfTwo::possible(Batch::load(&terms[first], filled) - shift)), first, filled);
    }
  }
  static double value(Numbers terms) {
    double largest = -infinity;
    for (const double term : terms) largest = term > largest && term < infinity ? term : largest;
    double total = 0;
    eachPower(terms, largest, [&](const Batch& powers, Index /*first*/, Index filled) {
      std::array<double, lanes> each{};
      powers.store(each.data());
      for (Index lane = 0; lane < filled; ++lane) total += each[lane];
    });
    return largest + std::log(total);
  }
  static void slopes(double result, Numbers terms, std::span<double> found) {
    eachPower(terms, result,
              [&](const Batch& powers, Index first, Index filled) { powers.store(&found[first], filled); });
  }
};

constexpr Primitive logOfTwo = primitiveOf<LogOfTwo>("logAddExp");
constexpr Primitive logOfMany = primitiveOf<LogOfMany>("logSumExp");

}  // namespace

Expr exp(const Expr& x) { return call(exponential, {x}); }
Expr log(const Expr& x) { return call(logarithm, {x}); }
Expr log1p(const Expr& x) { return call(logOfOnePlus, {x}); }
Expr logistic(const Expr& x) { return call(logisticCurve, {x}); }
Expr softplus(const Expr& x) { return call(softplusCurve, {x}); }
Expr phi(const Expr& x) { return call(normalCurve, {x}); }
Expr logPhi(const Expr& x) { return call(logNormalCurve, {x}); }

bool isLogSumExp(const Expr& x) { return x.is(logOfTwo) || x.is(logOfMany); }

Expr logSumExp(Exprs terms) {
  std::vector<Expr> possible;
  std::ranges::copy_if(terms, std::back_inserter(possible),
                       [](const Expr& term) { return !term.isConstant() || std::isfinite(term.number()); });
  if (possible.size() < 2) return possible.empty() ? -infinity : possible[0];
  return call(possible.size() == 2 ? logOfTwo : logOfMany, possible);
}

}  // namespace ideal::language
