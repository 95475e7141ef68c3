#include "results.hpp"

#include <new>

#include "math/require.hpp"

namespace ideal::wasm {
namespace {

val dataOf(const Message& message) {
  val arguments = val::array();
  for (const auto& argument : message.arguments) {
    if (const auto* number = std::get_if<double>(&argument)) arguments.call<void>("push", *number);
    if (const auto* text = std::get_if<std::string>(&argument)) arguments.call<void>("push", *text);
    if (const auto* inner = std::get_if<Message>(&argument)) arguments.call<void>("push", dataOf(*inner));
  }
  val data = val::object();
  data.set("id", std::string(message.id));
  data.set("args", arguments);
  return data;
}

}  // namespace

val worded(const Message& message) { return val::module_property("worded")(dataOf(message)); }

val currentError() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    val data = dataOf(refusal.reason);
    data.set("message", worded(refusal.reason));
    registerResult<SourceSpan>();
    if (refusal.span) data.set("span", toJs(refusal.span));
    return data;
  } catch (const std::bad_alloc&) {
    return val::global("RangeError").new_(val("std::bad_alloc"));
  } catch (const std::exception& fault) {
    return val::global("Error").new_(val::u8string(fault.what()));
  }
}

}  // namespace ideal::wasm
