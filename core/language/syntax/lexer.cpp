#include "language/syntax/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ideal::language {
namespace {

using namespace std::string_view_literals;

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool continuesName(char c) { return isLetter(c) || isDigit(c) || c == '.' || c == '_'; }
bool continuesCharacter(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

/// Where the run of characters that `belongs`, from `at` on, ends.
std::size_t endOfRun(std::string_view text, std::size_t at, bool (*belongs)(char)) {
  while (at < text.size() && belongs(text[at])) ++at;
  return at;
}

/// The length of the space or the comment with which the text starts.
std::size_t spaceLength(std::string_view text) {
  if (" \t\r\n\f\v\x1A"sv.contains(text[0])) return 1;
  // A space that doesn't break, as text from a web page has.
  if (text.starts_with("\xC2\xA0")) return 2;
  if (text[0] == '#') return std::min(text.find_first_of("\r\n"), text.size());
  if (!text.starts_with("/*")) return 0;
  const std::size_t close = text.find("*/", 2);
  return close == std::string_view::npos ? 0 : close + 2;
}

std::size_t numberLength(std::string_view text) {
  std::size_t end = endOfRun(text, 0, isDigit);
  if (text.substr(end).starts_with('.')) end = endOfRun(text, end + 1, isDigit);
  if (end == text.size() || !"eE"sv.contains(text[end])) return end;
  const std::size_t digits = end + (end + 1 < text.size() && "+-"sv.contains(text[end + 1]) ? 2 : 1);
  const std::size_t exponentEnd = endOfRun(text, digits, isDigit);
  return exponentEnd > digits ? exponentEnd : end;
}

std::size_t symbolLength(std::string_view text) {
  constexpr std::array pairs{"<-"sv, "<="sv, ">="sv, "=="sv, "!="sv, "&&"sv, "||"sv, "**"sv};
  if (std::ranges::find(pairs, text.substr(0, 2)) != pairs.end()) return 2;
  if (text[0] == '%') {
    const std::size_t close = text.find_first_of("% \t\r\n", 1);
    return close != std::string_view::npos && text[close] == '%' ? close + 1 : 0;
  }
  return "()[]{},;:~=<>+-*/^!"sv.contains(text[0]) ? 1 : 0;
}

/// The kind and the length of the token with which the text starts.
std::pair<TokenKind, std::size_t> firstToken(std::string_view text) {
  if (isLetter(text[0])) return {TokenKind::name, endOfRun(text, 1, continuesName)};
  if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1])))
    return {TokenKind::number, numberLength(text)};
  if (text.starts_with("/*")) return {TokenKind::openComment, 2};
  if (text.starts_with("//")) return {TokenKind::foreign, 2};
  if (const std::size_t length = symbolLength(text); length > 0) return {TokenKind::symbol, length};
  return {TokenKind::foreign, endOfRun(text.substr(0, 4), 1, continuesCharacter)};
}

}  // namespace

std::vector<Token> tokensOf(std::string_view text) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
  SourcePosition position{.line = 1, .column = 1};
  const auto advance = [&](std::size_t length) {
    for (; length > 0; --length, text.remove_prefix(1)) {
      if (text[0] == '\n' || (text[0] == '\r' && !text.starts_with("\r\n")))
        position = {.line = position.line + 1, .column = 1};
      else if (!continuesCharacter(text[0]))
        ++position.column;
    }
  };

  std::vector<Token> tokens;
  while (!text.empty()) {
    if (const std::size_t length = spaceLength(text); length > 0) {
      advance(length);
      continue;
    }
    const auto [kind, length] = firstToken(text);
    Token& token = tokens.emplace_back(kind, text.substr(0, length), SourceSpan{position, position});
    advance(length);
    token.span.end = position;
    if (kind == TokenKind::openComment) break;
  }
  // An error at the end is shown after the last token, not on some empty line below it.
  if (!tokens.empty()) position = tokens.back().span.end;
  tokens.push_back({.kind = TokenKind::end, .text = "", .span = {position, position}});
  return tokens;
}

}  // namespace ideal::language
