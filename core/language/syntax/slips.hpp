// Why a statement can't be read, where it looks like R, like Stan or like a slip of the hand.
#pragma once

#include "language/syntax/token_stream.hpp"

namespace ideal::language {

/// Refuses the statement that comes next if it starts as only another language's can.
void refuseForeignStatement(const TokenStream& tokens);

/// Refuses a statement whose left side, from the token at `start` on, is followed by neither `~` nor `<-`.
[[noreturn]] void refuseUnrelated(const TokenStream& tokens, std::size_t start);

/// Refuses what comes next, which stands outside every block.
[[noreturn]] void refuseOutsideBlocks(const TokenStream& tokens, bool afterModel);

}  // namespace ideal::language
