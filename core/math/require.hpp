// Refusing bad input: `require<"tooManyLevels">(count <= limit, count)`, with a wording in web/words/refusals.ts.
#pragma once

#include <optional>
#include <stdexcept>

#include "math/message.hpp"

namespace ideal {

/// A place in a source text. Both count from 1.
struct SourcePosition {
  int line;
  int column;
};

/// `end` is just past the last character.
struct SourceSpan {
  SourcePosition start;
  SourcePosition end;
};

struct Refusal : std::invalid_argument {
  explicit Refusal(Message why, std::optional<SourceSpan> where = {});

  Message reason;
  std::optional<SourceSpan> span;
};

[[noreturn]] void refuse(const Message& reason);

template <MessageId Id>
[[noreturn]] void refuse(const auto&... arguments) {
  refuse(message<Id>(arguments...));
}

template <MessageId Id>
void require(bool holds, const auto&... arguments) {
  if (!holds) [[unlikely]]
    refuse<Id>(arguments...);
}

void requireWithin(const Message& quantity, double value, double lowest, double highest);
void requirePositive(const Message& quantity, double value);

/// `Quantity` is worded in web/words/quantities.ts.
template <MessageId Quantity>
void requireWithin(double value, double lowest, double highest) {
  requireWithin(message<Quantity>(), value, lowest, highest);
}

template <MessageId Quantity>
void requirePositive(double value) {
  requirePositive(message<Quantity>(), value);
}

}  // namespace ideal
