#include "language/data/writing.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace ideal::language {
namespace {

std::string dumped(double value) {
  if (std::isnan(value)) return "NA";
  if (std::isinf(value)) return value > 0 ? "Inf" : "-Inf";
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.15g", value);
  if (std::strtod(digits.data(), nullptr) != value) std::snprintf(digits.data(), digits.size(), "%.17g", value);
  return digits.data();
}

std::string dumped(const Array& values) {
  if (values.size() == 0) return "numeric(0)";
  constexpr std::size_t lineWidth = 72;
  std::string text = "c(";
  std::size_t lineStart = 0;
  for (Index i = 0; i < values.size(); ++i) {
    const bool isFull = text.size() - lineStart > lineWidth;
    if (isFull) lineStart = text.size();
    if (i > 0) text += isFull ? ",\n  " : ", ";
    text += dumped(values[i]);
  }
  return text + ")";
}

std::string dumped(const DataArray& array) {
  if (array.dimensions.empty() && array.values.size() == 1) return dumped(array.values[0]);
  if (array.dimensions.size() <= 1) return dumped(array.values);
  const Array extents = Eigen::ArrayXi::Map(array.dimensions.data(), std::ssize(array.dimensions)).cast<double>();
  return "structure(" + dumped(array.values) + ", .Dim = " + dumped(extents) + ")";
}

}  // namespace

std::string writeData(const DataSet& data) {
  std::string text;
  for (const auto& [name, array] : data) text += '"' + name + "\" <- " + dumped(array) + '\n';
  return text;
}

}  // namespace ideal::language
