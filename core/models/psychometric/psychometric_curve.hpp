#pragma once

#include <array>
#include <cstdint>

#include "models/cells.hpp"
#include "models/plain_chance.hpp"
#include "models/psychometric/sigmoid.hpp"

namespace ideal {

/// A level's position on the axis. On a logarithmic one, 0 lies far below every other level.
inline double positionOn(Axis axis, double level) {
  if (axis == Axis::linear) return level;
  return level > 0 ? std::log10(level) : -1e6;
}

/// ψ(x) = floor + (ceiling − floor) F((x − threshold) / width), or its mirror image.
struct PsychometricCurve {
  enum Column : std::uint8_t { threshold, width, floor, ceiling, overdispersion, columns };

  Sigmoid sigmoid;
  Axis axis;
  bool falling;
  /// Whether the floor is 1 − ceiling.
  bool tied;

  template <class T>
  struct Bound {
    const PsychometricCurve& shape;
    T centre;
    T steepness;
    T lowest;
    T highest;
    T overdispersion;

    PlainChance<T> operator()(const Cell& cell) const {
      const auto [below, above] = sigmoidAt(shape.sigmoid, (positionOn(shape.axis, cell.level) - centre) * steepness);
      return {lowest + (highest - lowest) * below, (1.0 - highest) + (highest - lowest) * above};
    }
  };

  /// The threshold is in the level's units, and the width in the axis's.
  template <class T>
  Bound<T> curve(const std::array<T, columns>& values) const {
    return {.shape = *this,
            .centre = axis == Axis::log ? log(values[threshold]) * std::numbers::log10e : values[threshold],
            .steepness = (falling ? -1.0 : 1.0) / values[width],
            .lowest = tied ? 1.0 - values[ceiling] : values[floor],
            .highest = values[ceiling],
            .overdispersion = values[overdispersion]};
  }
};

}  // namespace ideal
