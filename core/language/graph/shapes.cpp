#include "language/graph/shapes.hpp"

#include <cmath>
#include <numeric>

namespace ideal::language {

double sizeOf(std::span<const int> dimensions) {
  double size = 1;
  for (const int extent : dimensions) size = extent == 0 ? 0 : size * extent;
  return size;
}

std::optional<double> asWhole(double number) {
  const double nearest = std::round(number) + 0.0;
  return std::abs(number - nearest) < 1e-9 ? std::optional(nearest) : std::nullopt;
}

std::vector<int> indicesBetween(int first, int last) {
  std::vector<int> indices(last - first + 1);
  std::iota(indices.begin(), indices.end(), first);  // NOLINT(*-use-ranges): libc++ lacks it
  return indices;
}

std::vector<std::uint32_t> placesOf(std::span<const std::vector<int>> indices, std::span<const int> dimensions) {
  if (std::ranges::any_of(indices, [](const std::vector<int>& some) { return some.empty(); })) return {};
  std::vector<std::uint32_t> places{0};
  std::uint32_t shared = 0;
  std::uint32_t stride = 1;
  for (std::size_t d = 0; d < indices.size(); stride *= dimensions[d++]) {
    if (indices[d].size() == 1) {
      shared += stride * (indices[d][0] - 1);
      continue;
    }
    std::vector<std::uint32_t> wider;
    wider.reserve(places.size() * indices[d].size());
    for (const int index : indices[d]) {
      for (const std::uint32_t place : places) wider.push_back(place + stride * (index - 1));
    }
    places = std::move(wider);
  }
  for (std::uint32_t& place : places) place += shared;
  return places;
}

std::string sliceName(const std::string& name, std::span<const int> dimensions, std::size_t first, std::size_t last) {
  if (sizeOf(dimensions) <= 1) return name;
  std::string written = name + "[";
  for (const int extent : dimensions) {
    written += std::to_string(first % extent + 1);
    if (last % extent != first % extent) written += ":" + std::to_string(last % extent + 1);
    written += ",";
    first /= extent;
    last /= extent;
  }
  written.back() = ']';
  return written;
}

}  // namespace ideal::language
