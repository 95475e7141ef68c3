#include "math/require.hpp"

#include <cmath>
#include <utility>

namespace ideal {

Refusal::Refusal(Message why, std::optional<SourceSpan> where)
    : std::invalid_argument(toString(why)), reason(std::move(why)), span(where) {}

void refuse(const Message& reason) { throw Refusal(reason); }

void requireWithin(const Message& quantity, double value, double lowest, double highest) {
  require<"outOfRange">(value >= lowest && value <= highest, quantity, lowest, highest, value);
}

void requirePositive(const Message& quantity, double value) {
  require<"notPositive">(value > 0 && std::isfinite(value), quantity, value);
}

}  // namespace ideal
