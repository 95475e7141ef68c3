#include "math/message.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "math/arrays.hpp"

namespace ideal {
namespace {

std::string toString(const std::string& text) { return text; }

}  // namespace

std::string toString(double number) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.12g", number);
  return digits.data();
}

double rounded(double number, int digits) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*g", digits, number);
  return std::strtod(text.data(), nullptr);
}

std::string withCommas(const std::vector<std::string>& names) {
  std::string text;
  for (const char* separator = ""; const std::string& name : names) text += std::exchange(separator, ", ") + name;
  return text;
}

std::string toString(const Message& message) {
  const auto written = [](const auto& argument) {
    return std::visit([](const auto& one) { return toString(one); }, argument);
  };
  const std::string id(message.id);
  return message.arguments.empty() ? id : id + "(" + withCommas(mapped(message.arguments, written)) + ")";
}

std::vector<MessageUse>& messageUses() {
  static std::vector<MessageUse> uses;
  return uses;
}

bool detail::listMessage(const char* id, int arity) noexcept {
  messageUses().push_back({.id = id, .arity = arity});
  return true;
}

Message detail::makeMessage(const char* id, std::initializer_list<ArgumentView> arguments) {
  Message made{.id = id};
  for (const ArgumentView& view : arguments) {
    if (const auto* number = std::get_if<double>(&view)) made.arguments.emplace_back(*number);
    if (const auto* text = std::get_if<std::string_view>(&view)) made.arguments.emplace_back(std::string(*text));
    if (const auto* inner = std::get_if<const Message*>(&view)) made.arguments.emplace_back(**inner);
  }
  return made;
}

}  // namespace ideal
