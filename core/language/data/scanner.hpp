// The tokens of a data file.
#pragma once

#include <cstdint>
#include <string_view>

#include "math/require.hpp"

namespace ideal::language {

inline constexpr int mostDataValues = 10'000'000;
inline constexpr int mostDataNames = 10'000;
inline constexpr int mostDataDimensions = 16;

struct DataToken {
  enum class Kind : std::uint8_t { name, quoted, number, symbol, end };

  Kind kind = Kind::end;
  /// Without its quotes.
  std::string_view text{};
  /// Bytes from the start of the file. Lines and columns are counted only for a refusal.
  std::size_t start = 0;
  std::size_t end = 0;
  double number = 0;
};

class DataScanner {
 public:
  explicit DataScanner(std::string_view text);

  [[nodiscard]] const DataToken& next() const { return next_; }
  DataToken take();
  [[nodiscard]] bool isAt(std::string_view symbol) const;
  /// Takes the next token if it is this symbol.
  bool accept(std::string_view symbol);
  void expect(std::string_view symbol);
  /// Whether the next token is a name, with this symbol after it.
  [[nodiscard]] bool isAtNameBefore(std::string_view symbol) const;

  /// Counts values against the limit. Call it before taking the memory for them.
  void spend(double values, const DataToken& where);

  [[noreturn]] void fail(const DataToken& where, const Message& reason) const;
  /// Refuses the next token.
  [[noreturn]] void failFor(const Message& wanted) const;

 private:
  [[nodiscard]] DataToken scan(std::size_t from) const;
  [[nodiscard]] DataToken scanQuoted(std::size_t start) const;
  [[nodiscard]] DataToken scanNumber(std::size_t start) const;
  [[nodiscard]] std::size_t afterBlanks(std::size_t from) const;
  [[nodiscard]] char at(std::size_t place) const { return place < text_.size() ? text_[place] : '\0'; }
  [[nodiscard]] SourcePosition positionOf(std::size_t place) const;

  std::string_view text_;
  DataToken next_;
  double spent_ = 0;
};

/// The start of a token's text, short enough for a message.
std::string excerptOf(const DataToken& token);

}  // namespace ideal::language
