#pragma once

#include <array>

#include "models/psychometric/psychometric_curve.hpp"

namespace ideal {

/// Noise is Normal(−d′/2, 1) and the signal Normal(d′/2, sdRatio²). Criteria cut that line into the ratings. They are
/// kept in order by measuring them as gaps, outwards from the one between no and yes.
struct RatingScale {
  static constexpr std::size_t mostRatings = 12;
  enum Column : std::uint8_t { dprime, sdRatio, criterion, firstGap };
  static constexpr std::size_t columns = firstGap + mostRatings - 2;

  std::size_t ratings;
  /// The lowest rating that means yes, counted from 0.
  std::size_t firstYes;
  /// Multiplies d′, as `separationIn` explains.
  double separation = 1;

  /// Rating r lies between edges r and r + 1.
  template <class T>
  std::array<T, mostRatings + 1> edges(const std::array<T, columns>& values) const {
    constexpr double farOut = 1e6;
    std::array<T, mostRatings + 1> found;
    found.fill(T(farOut));
    found[0] = T(-farOut);
    found[firstYes] = values[criterion];
    for (std::size_t r = firstYes; r + 1 < ratings; ++r) found[r + 1] = found[r] + values[firstGap + r - 1];
    for (std::size_t r = firstYes - 1; r > 0; --r) found[r] = found[r + 1] - values[firstGap + r - 1];
    return found;
  }

  /// A cell's level is its rating, counted from 0, and its chance of "correct" is the chance of that rating.
  template <class T>
  auto curve(const std::array<T, columns>& values) const {
    return [edge = edges(values), mean = 0.5 * separation * values[dprime], sd = values[sdRatio]](const Cell& cell) {
      const auto zAt = [&](std::size_t r) { return cell.location == 1 ? (edge[r] - mean) / sd : edge[r] + mean; };
      const auto rating = static_cast<std::size_t>(cell.level);
      const T z = zAt(rating);
      const Tails<T> low = sigmoidAt(Sigmoid::normal, z / normalSpan);
      const Tails<T> high = sigmoidAt(Sigmoid::normal, zAt(rating + 1) / normalSpan);
      const T chance = select(z > 0.0, low.above - high.above, high.below - low.below);
      return PlainChance(chance, 1.0 - chance);
    };
  }
};

}  // namespace ideal
