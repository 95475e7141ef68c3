#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "math/require.hpp"

namespace ideal::language {

enum class TokenKind : std::uint8_t {
  name,
  number,
  symbol,
  /// A character that the language doesn't use.
  foreign,
  /// A `/*` that is never closed.
  openComment,
  end,
};

struct Token {
  TokenKind kind;
  std::string_view text;
  /// Columns count characters, not bytes.
  SourceSpan span;

  bool is(std::string_view written) const { return text == written; }
};

/// Of UTF-8 text, to which they point. Space and comments are left out, and the last token is the `end`.
std::vector<Token> tokensOf(std::string_view text);

}  // namespace ideal::language
