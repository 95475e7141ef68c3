#include "language/distributions/formulas/special_functions.hpp"

#include "language/distributions/formulas/pieces.hpp"
#include "language/expression/arithmetic.hpp"
#include "language/expression/exponentials.hpp"
#include "language/expression/kernels.hpp"
#include "math/normal.hpp"

namespace ideal::language {
namespace {

struct LogGamma {
  static constexpr int arity = 1;
  static constexpr int cost = 40;
  static double value(double x) {
    if (x > 0 && x < infinity) return ideal::logGamma(x);
    return x >= 0 ? infinity : notANumber;
  }
  static std::array<double, 1> slopes(double /*result*/, double x) { return {x > 0 ? digamma(x) : notANumber}; }
};

struct LogOtherTail {
  static constexpr int arity = 1;
  static constexpr int cost = 30;
  static double value(double x) { return x > -std::numbers::ln2 ? std::log(-std::expm1(x)) : std::log1p(-std::exp(x)); }
  static std::array<double, 1> slopes(double result, double x) { return {-std::exp(x - result)}; }
};

/// ln(eˣ − eʸ), and −∞ if that is not positive.
double logDifference(double x, double y) { return y >= x ? -infinity : x + LogOtherTail::value(y - x); }

// The tails have no closed derivative in their shapes. The first argument says which tail it is.
struct GammaTail {
  static constexpr int arity = 3;
  static constexpr int cost = 300;
  static double value(double upper, double shape, double x) {
    return ideal::logGammaTail(upper == 0 ? Tail::lower : Tail::upper, shape, x);
  }
};

struct BetaTail {
  static constexpr int arity = 4;
  static constexpr int cost = 600;
  static double value(double upper, double a, double b, double x) {
    // A computed chance can stray past its ends by rounding.
    return ideal::logBetaTail(upper == 0 ? Tail::lower : Tail::upper, a, b, std::clamp(x, 0.0, 1.0));
  }
};

struct MassFromTails {
  static constexpr int arity = 0;
  static constexpr int cost = 30;
  static std::size_t smallerPair(Numbers tails) { return tails[0] < tails[2] ? 0 : 2; }
  static double value(Numbers tails) {
    const std::size_t at = smallerPair(tails);
    return logDifference(tails[at + 1], tails[at]);
  }
  static void slopes(double result, Numbers tails, std::span<double> found) {
    std::ranges::fill(found, 0);
    if (result == -infinity) return;
    const std::size_t at = smallerPair(tails);
    found[at] = -std::exp(tails[at] - result);
    found[at + 1] = std::exp(tails[at + 1] - result);
  }
};

double logBell(double z) { return -0.5 * z * z - logRootTwoPi; }

struct NormalMass {
  static constexpr int arity = 2;
  static constexpr int cost = 60;
  static double value(double from, double to) {
    if (from >= to) return -infinity;
    // The tails at the two ends of a narrow interval cancel, so it takes the midpoint rule with its first correction.
    const double width = to - from;
    const double middle = from + width / 2;
    if (width * (1 + std::abs(middle)) < 0.005)
      return logBell(middle) + std::log(width * (1 + width * width * (middle * middle - 1) / 24));
    if (from < 0 && to > 0) return std::log1p(-normalTail(from) - normalTail(to));
    return from < 0 ? logDifference(logNormalTail(to), logNormalTail(from))
                    : logDifference(logNormalTail(from), logNormalTail(to));
  }
  static std::array<double, 2> slopes(double result, double from, double to) {
    if (result == -infinity) return {0, 0};
    return {-std::exp(logBell(from) - result), std::exp(logBell(to) - result)};
  }
};

constexpr Primitive logOfGamma = primitiveOf<LogGamma>("logGamma");
constexpr Primitive logOfOtherTail = primitiveOf<LogOtherTail>("logOtherTail");
constexpr Primitive gammaTail = primitiveOf<GammaTail>("logGammaTail");
constexpr Primitive betaTail = primitiveOf<BetaTail>("logBetaTail");
constexpr Primitive massFromTails = primitiveOf<MassFromTails>("logMassFromTails");
constexpr Primitive normalMass = primitiveOf<NormalMass>("logNormalMass");

}  // namespace

Expr logGamma(const Expr& x) { return x.isConstant() ? LogGamma::value(x.number()) : call(logOfGamma, {x}); }

Expr logBeta(const Expr& a, const Expr& b) { return sumOf({{logGamma(a)}, {logGamma(b)}, {-1, logGamma(a + b)}}); }

Expr logChoose(const Expr& n, const Expr& k) {
  if (k.is(0) || k.isSame(n)) return 0;
  return sumOf({{logGamma(n + 1)}, {-1, logGamma(k + 1)}, {-1, logGamma(n - k + 1)}});
}

// `log` knows what is left of 1 after a link.
Expr logComplement(const Expr& p) { return p.isConstant() ? std::log1p(-std::min(p.number(), 1.0)) : log(1 - p); }

Expr logOtherTail(const Expr& x) { return call(logOfOtherTail, {x}); }

Expr logGammaTail(Tail tail, const Expr& shape, const Expr& x) {
  return call(gammaTail, {tail == Tail::lower ? 0.0 : 1.0, shape, x});
}

Expr logBetaTail(Tail tail, const Expr& a, const Expr& b, const Expr& x) {
  return call(betaTail, {tail == Tail::lower ? 0.0 : 1.0, a, b, x});
}

Expr logMassFromTails(const std::array<Expr, 4>& tails) { return call(massFromTails, Exprs(tails)); }

Expr logNormalMass(const Expr& from, const Expr& to) { return call(normalMass, {from, to}); }

double normalQuantileOfLog(double logChance) {
  if (logChance > -700 || logChance == -infinity) return normalQuantile(std::exp(logChance));
  // The chance itself underflows. Out here the scaled tail hardly changes, so each pass gains three digits.
  double distance = std::sqrt(-2 * logChance);
  for (int pass = 0; pass < 5; ++pass)
    distance = std::sqrt(2 * (std::log(scaledNormalTail(distanceFromMean(distance))) - logChance));
  return -distance;
}

}  // namespace ideal::language
