#include "language/distributions/formulas/generators.hpp"

#include <algorithm>
#include <boost/random/binomial_distribution.hpp>
#include <boost/random/exponential_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <cmath>

namespace ideal::language {
namespace {

/// Boost's generators count in integers, and lose digits well before those overflow.
constexpr double largestDirectCount = 1e8;

}  // namespace

double drawExponential(Rng& rng) { return rng.draw(boost::random::exponential_distribution<double>()); }

// Marsaglia and Tsang (2000).
double drawGamma(Rng& rng, double shape) {
  if (shape < 1) return std::exp(drawLogGamma(rng, shape));
  const double d = shape - 1.0 / 3;
  const double c = 1 / (3 * std::sqrt(d));
  while (true) {
    const double z = rng.normal();
    const double root = 1 + c * z;
    if (root <= 0) continue;
    const double v = root * root * root;
    const double u = rng.uniform();
    const bool rejected = u > 1 - 0.0331 * z * z * z * z && std::log(u) > 0.5 * z * z + d * (1 - v + std::log(v));
    if (!rejected) return d * v;
  }
}

double drawLogGamma(Rng& rng, double shape) {
  if (!(shape < 1)) return std::log(drawGamma(rng, shape));
  const double boosted = std::log(drawGamma(rng, shape + 1));
  return std::max(boosted - drawExponential(rng) / shape, std::numeric_limits<double>::lowest());
}

double drawBeta(Rng& rng, double a, double b) {
  const bool plain = a >= 1 && b >= 1;
  const double first = plain ? drawGamma(rng, a) : drawLogGamma(rng, a);
  const double second = plain ? drawGamma(rng, b) : drawLogGamma(rng, b);
  const double odds = plain ? second / first : std::exp(second - first);
  return std::min(keptPositive(1 / (1 + odds)), 1 - 0x1p-53);
}

double drawBinomial(Rng& rng, double chance, double trials) {
  double count = 0;
  // The median of many uniform numbers is a beta, and settles half of them (Devroye 1986, X.4.3).
  while (trials > largestDirectCount && chance > 0 && chance < 1) {
    const double half = std::floor(trials / 2);
    const double median = drawBeta(rng, half, trials + 1 - half);
    if (median <= chance) count += half;
    trials = median <= chance ? trials - half : half - 1;
    chance = median <= chance ? (chance - median) / (1 - median) : chance / median;
  }
  if (std::isnan(chance)) return chance;
  if (chance <= 0 || chance >= 1) return chance <= 0 ? count : count + trials;
  return count + rng.draw(boost::random::binomial_distribution<int>(static_cast<int>(trials), chance));
}

double drawCount(Rng& rng, double mean) {
  if (!std::isfinite(mean)) return mean;
  double count = 0;
  // The time of an event is a gamma. This one comes over a thousand standard deviations before the end.
  while (mean > largestDirectCount) {
    const double events = std::floor(0.875 * mean);
    count += events;
    mean -= drawGamma(rng, events);
  }
  return mean <= 0 ? count : count + rng.draw(boost::random::poisson_distribution<int>(mean));
}

double keptPositive(double x) {
  return std::clamp(x, std::numeric_limits<double>::min(), std::numeric_limits<double>::max());
}

}  // namespace ideal::language
