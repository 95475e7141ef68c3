// From C++ to JavaScript. Each struct is a `value_object`.
#pragma once

#include <emscripten/bind.h>

#include <boost/describe/enum_to_string.hpp>

#include "kinds.hpp"
#include "math/message.hpp"

namespace ideal::wasm {

using emscripten::val;

/// Embind copies what it is about to convert. It is given this, so that it copies a pointer and not a fit's draws.
template <class T>
struct Borrowed {
  const T* value = nullptr;
};

/// A JavaScript value that TypeScript declares as a `T` in a result.
template <class T>
struct ResultVal : val {};

/// As text, in the build's language.
val worded(const Message& message);

template <class T>
val toJs(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
    return val(value);
  } else if constexpr (std::is_enum_v<T>) {
    return val(boost::describe::enum_to_string(value, ""));
  } else if constexpr (std::same_as<T, Message>) {
    return worded(value);
  } else if constexpr (std::same_as<T, Array>) {
    // A Float64Array of its own, so that JavaScript never holds a view of memory that may move.
    const val view(emscripten::typed_memory_view(value.size(), value.data()));
    return view.call<val>("slice");
  } else if constexpr (isA<T, Defaulted>) {
    return toJs(*value);
  } else if constexpr (isA<T, std::optional>) {
    return value ? toJs(*value) : val::undefined();
  } else if constexpr (Dictionary<T>) {
    val entries = val::object();
    for (const auto& [key, item] : value) entries.set(key, toJs(item));
    return entries;
  } else if constexpr (isA<T, std::vector> || std::same_as<T, Interval>) {
    val items = val::array();
    for (std::size_t i = 0; i < value.size(); ++i) items.set(i, toJs<typename T::value_type>(value[i]));
    return items;
  } else {
    val object(Borrowed<T>{&value});
    // Embind leaves a key for an optional that has no value.
    boost::pfr::for_each_field_with_name(value, [&]<class Field>(std::string_view name, const Field& field) {
      if constexpr (isA<Field, std::optional>) {
        if (!field) object.delete_(std::string(name));
      }
    });
    return object;
  }
}

template <class Struct>
const char* registerResultStruct();

/// Registers `T` and all that it holds, once. Gives its type in TypeScript.
template <class T>
const char* registerResult() {
  static const char* name = nullptr;
  if (name != nullptr) return name;
  if constexpr (std::is_arithmetic_v<T>) {
    name = std::same_as<T, bool> ? "boolean" : "number";
  } else if constexpr (std::same_as<T, std::string> || std::same_as<T, Message>) {
    name = "string";
  } else if constexpr (std::is_enum_v<T>) {
    name = unionOfNames<T>();
  } else if constexpr (isA<T, Defaulted>) {
    name = registerResult<Unwrapped<T>>();
  } else if constexpr (isA<T, std::optional>) {
    name = joined({registerResult<Unwrapped<T>>(), " | undefined"});
  } else if constexpr (std::same_as<T, Interval>) {
    name = "[number, number]";
  } else if constexpr (std::same_as<T, Array>) {
    name = "Float64Array";
  } else if constexpr (Dictionary<T>) {
    name = joined({"Record<string, ", registerResult<typename T::value_type::second_type>(), ">"});
  } else if constexpr (isA<T, std::vector>) {
    name = joined({"Array<", registerResult<typename T::value_type>(), ">"});
  } else {
    name = registerResultStruct<T>();
  }
  emscripten::register_type<ResultVal<T>>(name);
  return name;
}

/// Embind asks for a setter with each getter, but a result is never written to.
template <class Object, class Value>
void noSetter(Object& /*object*/, Value /*value*/) {}

template <std::size_t I, class Struct>
void registerResultField(emscripten::value_object<Borrowed<Struct>>& object) {
  using Field = boost::pfr::tuple_element_t<I, Struct>;
  const auto add = [&]<class Value>(Value (*get)(const Borrowed<Struct>&)) {
    object.field(fieldName<I, Struct>, get, noSetter<Borrowed<Struct>, Value>);
  };
  if constexpr (std::is_arithmetic_v<Field>) {
    add(+[](const Borrowed<Struct>& from) { return boost::pfr::get<I>(*from.value); });
  } else {
    registerResult<Field>();
    add(+[](const Borrowed<Struct>& from) { return ResultVal<Field>{toJs(boost::pfr::get<I>(*from.value))}; });
  }
}

template <class Struct>
const char* registerResultStruct() {
  const char* name = nameOf<Struct>();
  emscripten::value_object<Borrowed<Struct>> object(name);
  [&]<std::size_t... I>(std::index_sequence<I...>) { (registerResultField<I>(object), ...); }(fieldsOf<Struct>);
  return name;
}

/// The exception being handled, as a value for JavaScript to throw. A refusal is plain data.
val currentError();

}  // namespace ideal::wasm
