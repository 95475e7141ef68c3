#include "language/data/scanner.hpp"

#include <algorithm>
#include <bit>
#include <boost/config.hpp>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <utility>

namespace ideal::language {
namespace {

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isBeyondAscii(char c) { return static_cast<unsigned char>(c) >= 0x80; }
constexpr bool continuesCharacter(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80; }
constexpr bool isInName(char c) {
  return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '.' || c == '_';
}

/// WebAssembly's `strtod` is slow, and most numbers are one division: their digits, over a power of 5 and one of 2.
double numberFrom(std::string_view written) {
  std::uint64_t digits = 0;
  std::uint64_t fives = 1;
  int decimals = 0;
  for (bool isFraction = false; const char c : written) {
    if (c == '.') {
      isFraction = true;
      continue;
    }
    if (!isDigit(c) || std::max(digits, fives) >= 1'000'000'000'000'000'000U)
      return std::strtod(std::string(written).c_str(), nullptr);
    digits = (10 * digits) + (c - '0');
    fives *= isFraction ? 5 : 1;
    decimals += isFraction ? 1 : 0;
  }
  if (std::bit_width(digits | fives) <= std::numeric_limits<double>::digits)
    return std::ldexp(static_cast<double>(digits) / static_cast<double>(fives), -decimals);
  // The quotient has bits to spare, and its last one says whether there is a remainder, so it is rounded correctly.
  const int shift = 64 + std::countl_zero(digits | 1U);
  const auto scaled = boost::uint128_type{digits} << shift;
  return std::ldexp(static_cast<double>((scaled / fives) | (scaled % fives != 0 ? 1U : 0U)), -shift - decimals);
}

}  // namespace

std::string excerptOf(const DataToken& token) {
  std::size_t length = std::min<std::size_t>(token.text.size(), 40);
  while (length > 0 && length < token.text.size() && continuesCharacter(token.text[length])) --length;
  return std::string(token.text.substr(0, length)) + (length < token.text.size() ? "…" : "");
}

DataScanner::DataScanner(std::string_view text) : text_(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)) {
  next_ = scan(0);
}

DataToken DataScanner::take() { return std::exchange(next_, scan(next_.end)); }

bool DataScanner::isAt(std::string_view symbol) const {
  return next_.kind == DataToken::Kind::symbol && next_.text == symbol;
}

bool DataScanner::accept(std::string_view symbol) {
  if (!isAt(symbol)) return false;
  take();
  return true;
}

void DataScanner::expect(std::string_view symbol) {
  if (!accept(symbol)) failFor(message<"dataSymbol">(symbol));
}

bool DataScanner::isAtNameBefore(std::string_view symbol) const {
  const bool isName = next_.kind == DataToken::Kind::name || next_.kind == DataToken::Kind::quoted;
  return isName && text_.substr(afterBlanks(next_.end)).starts_with(symbol);
}

void DataScanner::spend(double values, const DataToken& where) {
  spent_ += values;
  if (!(spent_ <= mostDataValues)) fail(where, message<"dataTooLarge">(mostDataValues));
}

void DataScanner::fail(const DataToken& where, const Message& reason) const {
  throw Refusal(reason, SourceSpan{.start = positionOf(where.start), .end = positionOf(where.end)});
}

void DataScanner::failFor(const Message& wanted) const {
  if (next_.kind == DataToken::Kind::end) fail(next_, message<"dataEndEarly">(wanted));
  if (isAt("*") || isAt("/") || isAt("^") || isAt("+")) fail(next_, message<"dataArithmetic">(next_.text));
  fail(next_, message<"dataUnexpected">(wanted, excerptOf(next_)));
}

std::size_t DataScanner::afterBlanks(std::size_t from) const {
  for (;;) {
    const char c = at(from);
    if (c == '#') {
      from = std::min(text_.find_first_of("\r\n", from), text_.size());
    } else if (c == ' ' || (c >= '\t' && c <= '\r')) {
      ++from;
    } else if (c == '\xC2' && at(from + 1) == '\xA0') {
      from += 2;  // Text copied from a web page has no-break spaces.
    } else {
      return from;
    }
  }
}

DataToken DataScanner::scan(std::size_t from) const {
  const std::size_t start = afterBlanks(from);
  if (start == text_.size()) return {.start = from, .end = from};
  const char first = text_[start];
  if (first == '"' || first == '\'' || first == '`') return scanQuoted(start);
  if (isDigit(first) || (first == '.' && isDigit(at(start + 1)))) return scanNumber(start);
  std::size_t end = start + (first == '<' && at(start + 1) == '-' ? 2 : 1);
  const bool isName = isInName(first) || isBeyondAscii(first);
  while (isName && (isInName(at(end)) || (isBeyondAscii(at(end)) && afterBlanks(end) == end))) ++end;
  return {.kind = isName ? DataToken::Kind::name : DataToken::Kind::symbol,
          .text = text_.substr(start, end - start),
          .start = start,
          .end = end};
}

DataToken DataScanner::scanQuoted(std::size_t start) const {
  std::size_t end = start + 1;
  for (; at(end) != text_[start]; end += at(end) == '\\' ? 2 : 1) {
    if (at(end) == '\n' || end >= text_.size()) fail({.start = start, .end = start + 1}, message<"dataQuoteOpen">());
  }
  return {.kind = DataToken::Kind::quoted,
          .text = text_.substr(start + 1, end - start - 1),
          .start = start,
          .end = end + 1};
}

DataToken DataScanner::scanNumber(std::size_t start) const {
  std::size_t end = start;
  const auto skipDigits = [&] {
    while (isDigit(at(end))) ++end;
  };
  skipDigits();
  if (at(end) == '.') ++end;
  skipDigits();
  if (at(end) == 'e' || at(end) == 'E') {
    const std::size_t exponent = end + (at(end + 1) == '-' || at(end + 1) == '+' ? 2 : 1);
    if (isDigit(at(exponent))) end = exponent;
    skipDigits();
  }
  const double number = numberFrom(text_.substr(start, end - start));
  if (at(end) == 'L') ++end;
  const bool runsOn = isInName(at(end));
  while (isInName(at(end))) ++end;
  const DataToken token{.kind = DataToken::Kind::number,
                        .text = text_.substr(start, end - start),
                        .start = start,
                        .end = end,
                        .number = number};
  if (runsOn) fail(token, message<"dataBadNumber">(excerptOf(token)));
  return token;
}

SourcePosition DataScanner::positionOf(std::size_t place) const {
  SourcePosition position{.line = 1, .column = 1};
  for (std::size_t i = 0; i < place; ++i) {
    if (at(i) == '\n' || (at(i) == '\r' && at(i + 1) != '\n')) {
      position = {.line = position.line + 1, .column = 1};
    } else if (!continuesCharacter(at(i))) {
      ++position.column;
    }
  }
  return position;
}

}  // namespace ideal::language
