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

std::vector<int> indicesBetween(int first, int last);
/// The places of the elements that have one of the given indices in each dimension. Indices count from 1.
std::vector<std::uint32_t> placesOf(std::span<const std::vector<int>> indices, std::span<const int> dimensions);

/// The elements from one place to another, as `y[3]` or `counts[2,1:4]`. An array of one has only its name.
std::string sliceName(const std::string& name, std::span<const int> dimensions, std::size_t first, std::size_t last);

}  // namespace ideal::language
