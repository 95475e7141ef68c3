#include "math/counts.hpp"

#include <algorithm>
#include <boost/random/binomial_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <cmath>

namespace ideal {

CountDistribution binomial(Index trials, double chance, double spread) {
  if (!(chance > 0)) return {};
  if (chance >= 1) return {.first = trials};
  const double n = real(trials);
  const auto mode = std::min(trials, static_cast<Index>((n + 1) * chance));
  const double sd = std::sqrt(n * chance * (1 - chance) * (1 + n * spread));
  // Near 0 or 1 a beta-binomial is narrow, but has a long tail that falls by e in n × spread counts.
  const auto reach = static_cast<Index>(std::min(n, spread > 0 ? 12 * (sd + n * spread) : 5 * sd)) + 4;
  const Index first = std::max<Index>(0, mode - reach);
  const Index last = std::min(trials, mode + reach);

  // Outwards from the mode, by the ratio of neighbouring terms.
  const auto rise = [&](double k) {
    return (n - k) * (chance + k * spread) / ((k + 1) * (1 - chance + (n - k - 1) * spread));
  };
  Array masses = Array::Ones(last - first + 1);
  for (Index k = mode; k < last; ++k) masses[k + 1 - first] = masses[k - first] * rise(real(k));
  for (Index k = mode; k > first; --k) masses[k - 1 - first] = masses[k - first] * (1 / rise(real(k - 1)));
  masses *= 1 / masses.sum();
  return {.first = first, .masses = std::move(masses)};
}

CountDistribution operator+(const CountDistribution& a, const CountDistribution& b) {
  Array masses = Array::Zero(a.masses.size() + b.masses.size() - 1);
  for (Index i = 0; i < a.masses.size(); ++i) masses.segment(i, b.masses.size()) += a.masses[i] * b.masses;
  return {.first = a.first + b.first, .masses = std::move(masses)};
}

double CountMixture::mean() const { return (counts() * masses_).sum() / masses_.sum(); }

double CountMixture::sd() const { return std::sqrt(((counts() - mean()).square() * masses_).sum() / masses_.sum()); }

double CountMixture::quantile(double probability) const {
  double remaining = probability * masses_.sum();
  Index count = 0;
  while (count + 1 < masses_.size() && masses_[count] < remaining) remaining -= masses_[count++];
  return std::clamp(real(count) - 0.5 + remaining / masses_[count], 0.0, real(masses_.size() - 1));
}

double drawCount(double trials, double chance, double spread, Rng& rng) {
  // A short block is quickest drawn from Pólya's urn, where each answer makes the next more likely to match it.
  if (constexpr double longestByUrn = 100; trials <= longestByUrn) {
    double count = 0;
    for (int trial = 0; trial < trials; ++trial) {
      if (rng.bernoulli((chance + spread * count) / (1 + spread * trial))) ++count;
    }
    return count;
  }
  if (spread > 1e-12) {
    const auto gamma = [&](double share) {
      return rng.draw(boost::random::gamma_distribution<double>(std::max(share / spread, 1e-9)));
    };
    const double right = gamma(chance);
    const double total = right + gamma(1 - chance);
    if (total > 0) chance = right / total;
  }
  using Binomial = boost::random::binomial_distribution<std::int64_t>;
  return real(rng.draw(Binomial(static_cast<std::int64_t>(trials), std::clamp(chance, 0.0, 1.0))));
}

}  // namespace ideal
