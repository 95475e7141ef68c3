// Dimensions and indices, and how they are written.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "language/distributions/signature.hpp"

namespace ideal::language {

using Dimensions = std::vector<int>;

/// The number of elements, which may be more than an integer holds.
double sizeOf(std::span<const int> dimensions);

/// The whole number that this is but for rounding, if it is one.
std::optional<double> asWhole(double number);

/// The elements of an array that have one of some indices in each dimension. It keeps its memory for the next slice.
class SlicePlaces {
 public:
  void start();
  /// The indices, counting from 1, in the next dimension, which has this extent.
  void add(std::span<const int> indices, int extent);
  void addRange(int first, int last, int extent);
  /// With the first index varying fastest.
  const std::vector<std::uint32_t>& finish();

 private:
  std::vector<std::uint32_t> places_;
  std::vector<int> range_;
  /// What the dimensions that have one index add to every place.
  std::uint32_t shared_ = 0;
  std::uint32_t stride_ = 1;
};

/// The elements from one place to another, as `y[3]` or `counts[2,1:4]`. An array of one has only its name.
std::string sliceName(const std::string& name, std::span<const int> dimensions, std::size_t first, std::size_t last);

}  // namespace ideal::language
