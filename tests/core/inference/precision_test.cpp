// The special functions against Boost's at 50 digits, far into their tails.
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/multiprecision/cpp_bin_float.hpp>

#include "models/probit.hpp"
#include "models/psychometric/sigmoid.hpp"
#include "support.hpp"

namespace ideal {
namespace {

using Precise = boost::multiprecision::cpp_bin_float_50;

Precise preciseCdf(const Precise& z) { return boost::math::erfc(-z / sqrt(Precise(2))) / 2; }

auto within(const Precise& expected, double relativeError) {
  return WithinRel(static_cast<double>(expected), relativeError);
}

/// The lower tail of the curve, and then its upper tail.
std::array<Precise, 2> preciseSigmoid(Sigmoid sigmoid, const Precise& z) {
  if (sigmoid == Sigmoid::normal) {
    const Precise span = 2 * Precise("1.6448536269514727148638489079916");
    return {preciseCdf(span * z), preciseCdf(-span * z)};
  }
  if (sigmoid == Sigmoid::logistic) return {1 / (1 + pow(Precise(19), -2 * z)), 1 / (1 + pow(Precise(19), 2 * z))};
  const Precise survival = pow(Precise(2), -pow(log(Precise(1) / 20) / log(Precise(19) / 20), z));
  return {1 - survival, survival};
}

}  // namespace

TEST_CASE("precision: normal tails are right to 2e-12 down to 1e-299, and their logarithms to 10,000 deviations") {
  for (int i = 0; i <= 148; ++i) {
    const double t = i / 4.0;
    CHECK_THAT(normalTail(t), within(preciseCdf(-t), 2e-12));
    CHECK_THAT(normalTail(Batch(t)).get(0), within(preciseCdf(-t), 2e-12));
  }
  for (const double t : {0.0, 1e-9, 0.7, 6.0, 38.5, 40.0, 300.0, 1e4})
    CHECK_THAT(logNormalTail(t), within(log(preciseCdf(-t)), 2e-12));
}

TEST_CASE("precision: the normal quantile is right to 1e-14, from 1e-300 to 1 − 1e-15") {
  for (const double p : {1e-300, 1e-100, 1e-16, 1e-3, 0.3, 0.5 + 1e-12, 0.975, 1 - 1e-15}) {
    // One of Newton's steps gives the distance to the true quantile.
    const Precise z = normalQuantile(p);
    const Precise density = exp(-z * z / 2) / boost::math::constants::root_two_pi<Precise>();
    CHECK_THAT(normalQuantile(p), within(z - (preciseCdf(z) - p) / density, 1e-14));
  }
}

TEST_CASE("precision: the chances of both answers are right to 2e-12, with lapses and without") {
  for (const double lapse : {0.0, 1e-200, 1e-9, 0.02, 1.0}) {
    for (const double z : {-36.0, -9.0, -1.0, 0.0, 0.2, 8.5, 36.0}) {
      CAPTURE(lapse, z);
      const auto chanceAt = [&](double at) -> Precise { return lapse / 2 + (1 - Precise(lapse)) * preciseCdf(at); };
      CHECK_THAT(Probit(z, lapse).correct(), within(chanceAt(z), 2e-12));
      CHECK_THAT(Probit(z, lapse).wrong(), within(chanceAt(-z), 2e-12));
    }
  }
}

TEST_CASE("precision: both tails of each sigmoid are right to 1e-10") {
  const Sigmoid sigmoid = GENERATE(Sigmoid::normal, Sigmoid::logistic, Sigmoid::gumbel);
  // The Gumbel's upper tail falls below the least double within two widths.
  const int last = sigmoid == Sigmoid::gumbel ? 8 : 55;
  for (int i = -55; i <= last; ++i) {
    const double z = i / 5.0;
    CAPTURE(sigmoid, z);
    const auto [below, above] = preciseSigmoid(sigmoid, z);
    CHECK_THAT(sigmoidAt(sigmoid, z).below, within(below, 1e-10));
    CHECK_THAT(sigmoidAt(sigmoid, z).above, within(above, 1e-10));
  }
}

TEST_CASE("precision: log-gamma and log-beta are right to 1e-10, for shapes from 1e-9 to 1e5") {
  constexpr std::array shapes{1e-9, 0.5, 3.0, 10.0, 171.5, 1e5};
  for (const double a : shapes) {
    CHECK_THAT(logGamma(a), within(boost::math::lgamma(Precise(a)), 1e-14));
    for (const double b : shapes) {
      CAPTURE(a, b);
      CHECK_THAT(logBeta(a, b), within(log(boost::math::beta(Precise(a), Precise(b))), 1e-10));
    }
  }
}

TEST_CASE("precision: the beta distribution function is right to 1e-12, down to 1e-300") {
  for (const auto& [a, b] : {std::pair(1, 10), std::pair(10, 1), std::pair(2, 20), std::pair(10, 300)}) {
    for (const double x : {1e-30, 1e-6, 0.03, 0.5, 0.999}) {
      // With whole shapes it is a binomial tail.
      const int n = a + b - 1;
      Precise term = pow(1 - Precise(x), n);
      Precise tail = 0;
      for (int k = 1; k <= n; ++k) {
        term *= Precise(x) / (1 - Precise(x)) * (n - k + 1) / k;
        if (k >= a) tail += term;
      }
      CAPTURE(a, b, x);
      CHECK_THAT(betaCdf(a, b, x), within(tail, 1e-12));
    }
  }
}

}  // namespace ideal
