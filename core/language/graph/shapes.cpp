#include "language/graph/shapes.hpp"

#include <cmath>

namespace ideal::language {

double sizeOf(std::span<const int> dimensions) {
  double size = 1;
  for (const int extent : dimensions) size = extent == 0 ? 0 : size * extent;
  return size;
}

std::optional<double> asWhole(double number) {
  if (std::abs(number) < 1e9 && static_cast<int>(number) == number) return number + 0.0;
  const double nearest = std::round(number) + 0.0;
  return std::abs(number - nearest) < 1e-9 ? std::optional(nearest) : std::nullopt;
}

void SlicePlaces::start() {
  places_.assign(1, 0);
  shared_ = 0;
  stride_ = 1;
}

void SlicePlaces::add(std::span<const int> indices, int extent) {
  if (indices.size() == 1) {
    shared_ += stride_ * (indices[0] - 1);
  } else {
    // Backwards, so that the places so far are read before they are overwritten.
    const std::size_t count = places_.size();
    places_.resize(count * indices.size());
    for (std::size_t k = indices.size(); k-- > 0;) {
      for (std::size_t i = 0; i < count; ++i) places_[k * count + i] = places_[i] + stride_ * (indices[k] - 1);
    }
  }
  stride_ *= extent;
}

void SlicePlaces::addRange(int first, int last, int extent) {
  range_.clear();
  for (int index = first; index <= last; ++index) range_.push_back(index);
  add(range_, extent);
}

const std::vector<std::uint32_t>& SlicePlaces::finish() {
  for (std::uint32_t& place : places_) place += shared_;
  return places_;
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
