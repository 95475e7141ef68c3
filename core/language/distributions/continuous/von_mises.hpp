#pragma once

#include "language/distributions/formulas/single_peak.hpp"
#include "language/distributions/formulas/trigonometry.hpp"
#include "language/distributions/scalar_distribution.hpp"
#include "language/expression/kernels.hpp"

namespace ideal::language {

inline constexpr double fullTurn = 2 * std::numbers::pi;

/// ln I₀, of the modified Bessel function.
struct LogBessel {
  static constexpr int arity = 1;
  static constexpr int cost = 80;

  /// The value and its slope. Boost's I₀ overflows at 714, and concentrations go well beyond that.
  static std::array<double, 2> withSlope(double x) {
    // DLMF 10.25.2 and 10.40.1. Either way the nth term goes as a power of x in proportion to n.
    const bool small = x < 20;
    double total = 1;
    double moment = 0;
    double term = 1;
    for (int n = 1; term > 1e-16 * total; ++n) {
      term *= small ? x * x / (4 * n * n) : (2 * n - 1) * (2 * n - 1) / (8 * n * x);
      total += term;
      moment += n * term;
    }
    if (small) return {std::log(total), x == 0 ? 0 : 2 * moment / total / x};
    return {x - 0.5 * std::log(x) - logRootTwoPi + std::log(total), 1 - (0.5 + moment / total) / x};
  }
  static double value(double x) { return withSlope(std::abs(x))[0]; }
  static std::array<double, 1> slopes(double /*result*/, double x) { return {withSlope(std::abs(x))[1]}; }
};

struct VonMisesMass {
  static constexpr int arity = 4;
  static constexpr int cost = 20000;
  static double value(double from, double to, double mu, double kappa) {
    if (std::isnan(from + to + mu + kappa)) return notANumber;
    const LogCurve curve = [=](double x) { return kappa * (std::cos(x - mu) - 1); };
    // There is one peak at most on each side of the trough.
    const double trough = std::min(std::max(std::remainder(mu, fullTurn) + std::numbers::pi, from), to);
    const Expr both = logSumExp(std::array<Expr, 2>{logIntegral(curve, from, trough), logIntegral(curve, trough, to)});
    return both.number() + kappa - LogBessel::value(kappa) - 2 * logRootTwoPi;
  }
};

inline constexpr Primitive logBessel = primitiveOf<LogBessel>("logBesselI0");
inline constexpr Primitive vonMisesMass = primitiveOf<VonMisesMass>("logVonMisesMass");

struct VonMisesLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"mu", message<"roleMean">, LawDomain::real},
      {"kappa", message<"roleConcentration">, LawDomain::nonNegative},
  });
  static constexpr Signature signature{.name = "dvonmises",
                                       .parameters = parameters,
                                       .values = "0 ≤ x < 2π",
                                       .formula = "exp(kappa cos(x − mu)) / (2π I₀(kappa))"};
  static constexpr bool circular = true;
  static constexpr Interval values{0, fullTurn};

  static Expr logDensity(const Expr& x, const Expr& mu, const Expr& kappa) {
    // Opened up, the terms of many observations collect into two.
    const Expr alignment =
        x.isConstant() ? sumOf({{cos(x), kappa * cos(mu)}, {sin(x), kappa * sin(mu)}}) : kappa * cos(x - mu);
    return sumOf({{alignment}, {-1, call(logBessel, {kappa})}, {-2 * logRootTwoPi}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& mu, const Expr& kappa) {
    return tail == Tail::lower ? logMassBetween(0, x, mu, kappa) : logMassBetween(x, fullTurn, mu, kappa);
  }
  static Expr logMassBetween(const Expr& from, const Expr& to, const Expr& mu, const Expr& kappa) {
    return call(vonMisesMass, {from, min(to, fullTurn), mu, kappa});
  }

  /// By rejection from a uniform if it is broad, and else from the normal that 1 − cos d ≥ 2 d² / π² puts above it.
  static double draw(Rng& rng, double mu, double kappa) {
    constexpr double pi = std::numbers::pi;
    while (true) {
      const double z = kappa < 1 ? 0 : rng.normal();
      const double distance = kappa < 1 ? pi * (2 * rng.uniform() - 1) : z * pi / (2 * std::sqrt(kappa));
      const double sine = std::sin(distance / 2);
      if (std::abs(distance) <= pi && drawExponential(rng) > 2 * (kappa * sine * sine) - z * z / 2)
        return std::remainder(mu + distance - pi, fullTurn) + pi;
    }
  }
};

}  // namespace ideal::language
