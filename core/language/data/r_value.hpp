// The part of R's language in which values are written.
#pragma once

#include <optional>
#include <vector>

#include "language/data/scanner.hpp"

namespace ideal::language {

struct RValue {
  enum class Kind : std::uint8_t { null, numbers, text, list };
  /// Which program's habits a `structure(…)` shows. R fills an array by columns, and WinBUGS by rows.
  enum class Dialect : std::uint8_t { r, winBugs, unclear };

  Kind kind = Kind::numbers;
  /// Its first token.
  DataToken where{};
  /// As an argument, or a member of a list.
  std::optional<DataToken> name{};
  /// In the order written.
  std::vector<double> numbers{};
  std::vector<int> dimensions{};
  std::vector<RValue> members{};
  /// It was written as `2L` or `2:3`, which WinBUGS can't read.
  bool isInteger = false;
  Dialect dialect = Dialect::r;
};

RValue readRValue(DataScanner& scanner);

/// What `NA`, `TRUE`, `Inf` and the like stand for.
std::optional<double> constantNamed(std::string_view name);

/// Values in which the last index varies fastest, in the order in which the first does.
std::vector<double> byColumns(const std::vector<double>& byRows, const std::vector<int>& dimensions);

}  // namespace ideal::language
