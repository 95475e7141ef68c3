// The parser's place in the text, and what it says of a token that doesn't belong there.
#pragma once

#include <algorithm>

#include "language/syntax/lexer.hpp"

namespace ideal::language {

[[noreturn]] void refuseAt(SourceSpan span, const Message& reason);

class TokenStream {
 public:
  explicit TokenStream(std::string_view text) : tokens_(tokensOf(text)) {}

  const Token& peek(std::size_t ahead = 0) const { return at(place_ + ahead); }
  const Token& at(std::size_t place) const { return tokens_[std::min(place, tokens_.size() - 1)]; }
  const Token& previous() const { return at(place_ == 0 ? 0 : place_ - 1); }
  std::size_t place() const { return place_; }
  bool atEnd() const { return peek().kind == TokenKind::end; }
  /// Whether the next token is the first on its line.
  bool startsLine() const { return place_ == 0 || previous().span.end.line < peek().span.start.line; }
  /// From there to the end of the last token taken.
  SourceSpan since(SourcePosition start) const { return {start, previous().span.end}; }

  const Token& take() { return atEnd() ? peek() : tokens_[place_++]; }
  /// Takes the next token if it is this one.
  bool skip(std::string_view text);
  /// Takes the bracket that matches this one, or refuses.
  void close(const Token& opening);
  /// Refuses the next token, in place of which something else was `wanted`.
  [[noreturn]] void refuseNext(const Message& wanted) const;

 private:
  std::vector<Token> tokens_;
  std::size_t place_ = 0;
};

}  // namespace ideal::language
