#pragma once

#include <string_view>

#include "language/syntax/syntax_tree.hpp"

namespace ideal::language {

/// In bytes.
inline constexpr std::size_t longestModel = 1U << 20U;

/// Never refuses: after an error it goes on from the next statement, so that half-written text still gives a tree.
SyntaxTree parse(std::string_view text);

}  // namespace ideal::language
