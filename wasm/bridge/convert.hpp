// Plain C++ data to plain JavaScript data and back.
#pragma once

#include <emscripten/val.h>

#include <string_view>

#include "describe.hpp"

namespace ideal::wasm {

using emscripten::val;

val dataOf(const Message& message);

val toJs(const Shape& shape, const void* object);

/// `name` is what a refusal calls the value.
void fromJs(const Shape& shape, void* object, const val& value, std::string_view name);

template <class T>
val resultToJs(const T& result) {
  return toJs(shapeOf<T, Way::result>, &result);
}

template <class T>
T requestFromJs(const val& value) {
  T request{};
  fromJs(shapeOf<T, Way::request>, &request, value, "request");
  return request;
}

/// The names that a choice can take, as refusals and TypeScript both write them.
std::string alternativesOf(const shape::Choice& choice);

}  // namespace ideal::wasm
