// The time at which a diffusion first meets one of two boundaries. It is negative if that is the lower one.
#pragma once

#include "language/distributions/formulas/single_peak.hpp"
#include "language/distributions/scalar_distribution.hpp"
#include "language/expression/kernels.hpp"

namespace ideal::language {

/// The log density of the time of meeting 0 before 1, with no drift (Navarro and Fuss 2009).
struct FirstPassage {
  static constexpr int arity = 2;
  static constexpr int cost = 150;

  /// The value, and its slopes by the time and the start. Each series gives 12 digits on its side of 0.4.
  static std::array<double, 3> withSlopes(double time, double start) {
    if (!(time > 0)) return {-infinity, 0, 0};
    return time < 0.4 ? early(time, start) : late(time, start);
  }
  static std::array<double, 3> early(double time, double start) {
    std::array<double, 3> sums{};
    for (int k = -2; k <= 3; ++k) {
      const double image = start - 2 * k;
      const double weight = std::exp((start * start - image * image) / (2 * time));
      sums[0] += weight * image;
      sums[1] += weight * image * image * image / (2 * time * time);
      sums[2] += weight * (1 - image * image / time);
    }
    return {std::log(sums[0]) - start * start / (2 * time) - 1.5 * std::log(time) - logRootTwoPi,
            sums[1] / sums[0] - 1.5 / time, sums[2] / sums[0]};
  }
  static std::array<double, 3> late(double time, double start) {
    constexpr double pi = std::numbers::pi;
    std::array<double, 3> sums{};
    for (int k = 1; k <= 4; ++k) {
      const double frequency = k * pi;
      const double weight = frequency * std::exp((1 - k * k) * pi * pi * time / 2);
      const double term = weight * std::sin(frequency * start);
      sums[0] += term;
      sums[1] -= term * frequency * frequency / 2;
      sums[2] += weight * frequency * std::cos(frequency * start);
    }
    return {std::log(sums[0]) - pi * pi * time / 2, sums[1] / sums[0], sums[2] / sums[0]};
  }

  static double value(double time, double start) { return withSlopes(time, start)[0]; }
  static std::array<double, 2> slopes(double /*result*/, double time, double start) {
    const auto [value, byTime, byStart] = withSlopes(time, start);
    return {byTime, byStart};
  }
};

/// The logarithm of the CDF, with boundaries that are 1 apart.
struct WienerTail {
  static constexpr int arity = 4;
  static constexpr int cost = 100000;
  static double value(double x, double time, double start, double drift) {
    if (std::isnan(time + start + drift)) return notANumber;
    const auto mass = [](double w, double v, double from, double to) {
      const auto curve = [=](double at) {
        return at + FirstPassage::value(std::exp(at), w) - v * w - v * v * std::exp(at) / 2;
      };
      return Expr(logIntegral(curve, from, to));
    };
    constexpr double far = 60;
    const double logTime = std::clamp(std::log(std::max(time, 0.0)), -far, far);
    if (x < 0) return mass(start, drift, logTime, far).number();
    return logSumExp(std::array{mass(start, drift, -far, far), mass(1 - start, -drift, -far, logTime)}).number();
  }
};

inline constexpr Primitive firstPassage = primitiveOf<FirstPassage>("logFirstPassage");
inline constexpr Primitive wienerTail = primitiveOf<WienerTail>("logWienerTail");

struct WienerLaw {
  static constexpr auto parameters = std::to_array<LawParameter>({
      {"alpha", message<"roleSeparation">, LawDomain::positive},
      {"tau", message<"roleDelay">, LawDomain::nonNegative},
      {"beta", message<"roleBias">, LawDomain::fraction},
      {"delta", message<"roleDrift">, LawDomain::real},
  });
  static constexpr Signature signature{.name = "dwiener",
                                       .parameters = parameters,
                                       .values = "abs(x) > tau",
                                       .formula = "x = ±(tau + min{t: alpha beta + delta t + W(t) ∉ (0, alpha)})"};

  static Expr logDensity(const Expr& x, const Expr& alpha, const Expr& tau, const Expr& beta, const Expr& delta) {
    // The upper boundary is the lower one in a mirror.
    const Expr lower = less(x, 0);
    const Expr start = ifElse(lower, beta, 1 - beta);
    const Expr drift = ifElse(lower, delta, -delta);
    const Expr time = abs(x) - tau;
    return sumOf({{call(firstPassage, {time / square(alpha), start})},
                  {-2, log(alpha)},
                  {-drift, alpha * start},
                  {-0.5 * abs(x), square(delta)},
                  {0.5 * tau, square(delta)}});
  }
  static Expr logTail(Tail tail, const Expr& x, const Expr& alpha, const Expr& tau, const Expr& beta,
                      const Expr& delta) {
    return call(wienerTail, {mirrored(tail, x), (abs(x) - tau) / square(alpha), tail == Tail::lower ? beta : 1 - beta,
                             mirrored(tail, delta * alpha)});
  }

  /// The time to leave (−1, 1) from its middle. It is proposed as the time to meet one boundary, an inverse Gaussian
  /// (Michael, Schucany and Haas 1976), and kept with the ratio of the two densities, which averages over a half.
  static double drawExit(Rng& rng, double speed) {
    while (true) {
      const double half = std::pow(rng.normal(), 2) / 2;
      double time = 1 / (speed + half + std::sqrt(half * (2 * speed + half)));
      if (rng.uniform() * (1 + speed * time) > 1) time = 1 / (speed * time) / speed;
      if (!(time > 0)) return 0;
      const double logRatio =
          FirstPassage::value(time / 4, 0.5) - 2 * std::numbers::ln2 + 0.5 / time + 1.5 * std::log(time) + logRootTwoPi;
      if (time < 0.05 || logRatio > -drawExponential(rng)) return time;
    }
  }

  /// Exactly, by leaving one interval after another that is centred on where it is (Tuerlinckx and others 2001).
  static double draw(Rng& rng, double alpha, double tau, double beta, double delta) {
    double below = beta;
    double above = 1 - beta;
    double time = 0;
    while (below > 0 && above > 0) {
      const double radius = std::min(below, above);
      const double drift = delta * alpha * radius;
      time += radius * radius * drawExit(rng, std::abs(drift));
      const double step = rng.bernoulli(ideal::logistic(2 * drift)) ? radius : -radius;
      below += step;
      above -= step;
    }
    return std::copysign(tau + alpha * alpha * time, below - above);
  }

  static void checkValue(double x, const Expr& /*alpha*/, const Expr& tau, const Expr& /*beta*/,
                         const Expr& /*delta*/) {
    require<"observedTooSoon">(std::abs(x) > std::max(tau.range()[0], 0.0), std::abs(x), std::max(tau.range()[0], 0.0));
  }
};

}  // namespace ideal::language
