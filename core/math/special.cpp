#include "math/special.hpp"

// WebAssembly emulates long double in software, and Boost's error messages would pull in iostreams. These are the
// defaults, not an argument, because some of Boost's inner calls don't pass a policy on.
#define BOOST_MATH_PROMOTE_DOUBLE_POLICY false
#define BOOST_MATH_DOMAIN_ERROR_POLICY ignore_error
#define BOOST_MATH_POLE_ERROR_POLICY ignore_error
#define BOOST_MATH_OVERFLOW_ERROR_POLICY ignore_error
#define BOOST_MATH_ROUNDING_ERROR_POLICY ignore_error
#define BOOST_MATH_EVALUATION_ERROR_POLICY ignore_error

#include <boost/math/quadrature/gauss_kronrod.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/tools/fraction.hpp>
#include <numbers>

#include "math/arrays.hpp"
#include "math/normal.hpp"

namespace ideal {
namespace {

/// A smaller tail is about to underflow. It is then so far out that a continued fraction converges quickly.
constexpr double leastTail = 1e-280;
/// Past this shape Boost's series are slow, and the signed root of the deviance is normal to five digits.
constexpr double hugeShape = 1e10;

/// b₀ + a₁ / (b₁ + a₂ / (b₂ + …)), where `term(n)` is the pair aₙ, bₙ.
double continuedFraction(const std::function<std::pair<double, double>(double)>& term) {
  struct Terms {
    using result_type = std::pair<double, double>;
    result_type operator()() { return (*term)(count++); }
    const std::function<result_type(double)>* term;
    double count;
  } terms{.term = &term, .count = 0};
  std::uintmax_t most = 1000;
  return boost::math::tools::continued_fraction_b(terms, std::numeric_limits<double>::epsilon(), most);
}

/// Half the Poisson deviance of a count from what was expected.
double halfDeviance(double count, double expected) {
  const double excess = (expected - count) / count;
  return count * (std::abs(excess) < 0.5 ? -boost::math::log1pmx(excess) : excess - std::log(expected / count));
}

double logTailFromDeviance(double half, bool isSmaller) {
  const double root = std::sqrt(2 * half);
  return isSmaller ? logNormalTail(root) : std::log1p(-normalTail(root));
}

/// DLMF 8.17.22.
double logFarBetaTail(double a, double b, double x, double logX, double logRest) {
  const double fraction = continuedFraction([=](double n) {
    const double m = std::floor(n / 2);
    const double factor = n == 2 * m ? m * (b - m) : -(a + m) * (a + b + m);
    return std::pair(factor * x / (a + n - 1) / (a + n), 1.0);
  });
  return a * logX + b * logRest - logBeta(a, b) - std::log(a * fraction);
}

}  // namespace

double normalQuantile(double probability) { return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability); }

double logGamma(double x) { return boost::math::lgamma(x); }

double logBeta(double a, double b) { return logGamma(a) + logGamma(b) - logGamma(a + b); }

double betaCdf(double a, double b, double x) { return boost::math::ibeta(a, b, x); }

double digamma(double x) { return boost::math::digamma(x); }

double logGammaTail(Tail tail, double shape, double x) {
  const bool lower = tail == Tail::lower;
  if (shape < 0 || x < 0 || std::isnan(shape + x)) return std::numeric_limits<double>::quiet_NaN();
  if (shape == 0 || x == infinity) return lower ? 0 : -infinity;
  if (shape == infinity || x == 0) return lower ? -infinity : 0;
  if (shape > hugeShape) return logTailFromDeviance(halfDeviance(shape, x), lower == (x < shape));
  const double chance = lower ? boost::math::gamma_p(shape, x) : boost::math::gamma_q(shape, x);
  if (chance > leastTail) return std::log(chance);
  // DLMF 8.9.1 and 8.9.2, contracted.
  const double fraction = continuedFraction([=](double n) {
    return lower ? std::pair(-(shape + n - 1) * x, n == 0 ? shape : shape + n + x)
                 : std::pair(n * (shape - n), x - shape + 2 * n + 1);
  });
  return shape * std::log(x) - x - logGamma(shape) - std::log(fraction);
}

double logBetaTail(Tail tail, double a, double b, double x) {
  const bool lower = tail == Tail::lower;
  if (a < 0 || b < 0 || x < 0 || x > 1 || std::isnan(a + b + x)) return std::numeric_limits<double>::quiet_NaN();
  if (a == 0 || b == infinity) return lower ? 0 : -infinity;
  if (b == 0 || a == infinity || x == 0) return lower ? -infinity : 0;
  if (x == 1) return lower ? 0 : -infinity;
  const double total = a + b;
  if (std::min(a, b) > hugeShape)
    return logTailFromDeviance(halfDeviance(a, total * x) + halfDeviance(b, total * (1 - x)), lower == (total * x < a));
  // Beside a shape that is so much larger, the other is a gamma's.
  if (b > 1e20) return logGammaTail(tail, a, -b * std::log1p(-x));
  if (a > 1e20) return logGammaTail(lower ? Tail::upper : Tail::lower, b, -a * std::log(x));
  const double chance = lower ? boost::math::ibeta(a, b, x) : boost::math::ibetac(a, b, x);
  if (chance > leastTail) return std::log(chance);
  return lower ? logFarBetaTail(a, b, x, std::log(x), std::log1p(-x))
               : logFarBetaTail(b, a, 1 - x, std::log1p(-x), std::log(x));
}

double integral(const std::function<double(double)>& function, double from, double to) {
  constexpr unsigned mostHalvings = 8;
  return boost::math::quadrature::gauss_kronrod<double, 21>::integrate(std::cref(function), from, to, mostHalvings,
                                                                       1e-9);
}

}  // namespace ideal
