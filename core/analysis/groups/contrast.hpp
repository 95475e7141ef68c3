#pragma once

#include <optional>
#include <vector>

#include "diagnostics/quantity.hpp"
#include "math/random.hpp"
#include "math/require.hpp"

namespace ideal {

/// One quantity against another: first − second, and first / second.
struct Contrast {
  Quantity difference;
  /// Only where both are always above 0.
  std::optional<Quantity> ratio;
  double chanceGreater;
};

/// Draws that belong together, row by row.
inline Contrast contrastOf(const Array& first, const Array& second) {
  const bool positive = (first > 0).all() && (second > 0).all();
  return {.difference = quantityOf(first - second),
          .ratio = positive ? std::optional(quantityOf(first / second)) : std::nullopt,
          .chanceGreater = (first > second).cast<double>().mean()};
}

struct SeparateDraws {
  std::vector<double> first;
  std::vector<double> second;
};

/// For pairing the draws of separate fits at random, since fits with one seed share their random numbers.
inline Array resampled(const std::vector<double>& draws, Index count, Rng& rng) {
  Array chosen(count);
  for (double& one : chosen) one = draws[static_cast<std::size_t>(rng.uniform() * real(draws.size()))];
  return chosen;
}

inline Contrast contrast(const SeparateDraws& draws) {
  require<"contrastWithoutDraws">(!draws.first.empty() && !draws.second.empty());
  constexpr Index pairs = 40'000;
  Rng rng(0, Purpose::resampling);
  const Array first = resampled(draws.first, pairs, rng);
  return contrastOf(first, resampled(draws.second, pairs, rng));
}

}  // namespace ideal
