// What the core says to a user. It has no words of its own: web/words/core.ts words each identifier, and translates it.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ideal {

/// An identifier and its arguments. Make one with `message`.
struct Message {
  std::string_view id;
  std::vector<std::variant<double, std::string, Message>> arguments{};
};

/// To 12 significant digits.
std::string toString(double number);
/// To this many significant digits, for a message.
double rounded(double number, int digits);
/// For a programmer to read: `outOfRange(variance, -2, 0, 1)`.
std::string toString(const Message& message);
/// Such as "variance, bias, lapse".
std::string withCommas(const std::vector<std::string>& names);

struct MessageUse {
  std::string id;
  int arity;
};

/// Every identifier in the program, with its number of arguments. A test compares these with the wordings.
std::vector<MessageUse>& messageUses();

/// A string literal as a template's argument.
template <std::size_t Size>
struct MessageId {
  // NOLINTNEXTLINE(*-avoid-c-arrays, *-explicit-*): made from a literal
  consteval MessageId(const char (&literal)[Size]) { std::ranges::copy(literal, text.begin()); }
  std::array<char, Size> text{};
};

namespace detail {

/// Arguments are copied in one place, so that each call site compiles to little.
using ArgumentView = std::variant<double, std::string_view, const Message*>;

inline ArgumentView viewOf(double number) { return number; }
inline ArgumentView viewOf(std::string_view text) { return text; }
inline ArgumentView viewOf(const Message& inner) { return &inner; }

Message makeMessage(const char* id, std::initializer_list<ArgumentView> arguments);
bool listMessage(const char* id, int arity) noexcept;

/// Naming this anywhere lists the identifier as the program starts.
template <MessageId Id, int Arity>
inline const bool isListed = listMessage(Id.text.data(), Arity);

}  // namespace detail

/// Each argument is a number, text or another message.
template <MessageId Id>
Message message(const auto&... arguments) {
  (void)detail::isListed<Id, sizeof...(arguments)>;
  return detail::makeMessage(Id.text.data(), {detail::viewOf(arguments)...});
}

}  // namespace ideal
