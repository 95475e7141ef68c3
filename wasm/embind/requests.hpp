// From JavaScript to C++, once `check` has passed the value. Each struct is a `value_object`.
#pragma once

#include <emscripten/bind.h>

#include "checks.hpp"

namespace ideal::wasm {

/// What Embind fills in. Its binding, below, moves the value out where Embind's usual one would copy it.
template <class T>
struct Owned {
  T value{};
};

/// A JavaScript value that TypeScript declares as a `T` in a request.
template <class T>
struct RequestVal : val {};

template <class T>
T fromJs(const val& value) {
  if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
    return value.as<T>();
  } else if constexpr (std::is_enum_v<T>) {
    T named{};
    boost::describe::enum_from_string(value.as<std::string>().c_str(), named);
    return named;
  } else if constexpr (Omittable<T>) {
    return value.isUndefined() ? T() : T(fromJs<Unwrapped<T>>(value));
  } else if constexpr (std::same_as<T, Interval>) {
    return {value[0].as<double>(), value[1].as<double>()};
  } else if constexpr (Numbers<T>) {
    T numbers(lengthOf(value));
    val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<void>("set", value);
    return numbers;
  } else if constexpr (Dictionary<T>) {
    T entries;
    for (const std::string& key : keysOf(value))
      entries.emplace_back(key, fromJs<typename T::value_type::second_type>(value[key]));
    return entries;
  } else if constexpr (isA<T, std::vector>) {
    T items(lengthOf(value));
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = fromJs<typename T::value_type>(value[i]);
    return items;
  } else {
    return value.as<Owned<T>>().value;
  }
}

template <class Struct>
const char* registerRequestStruct();

/// Registers `T` and all that it holds, once. Gives its type in TypeScript.
template <class T>
const char* registerRequest() {
  static const char* name = nullptr;
  if (name != nullptr) return name;
  if constexpr (std::is_arithmetic_v<T>) {
    name = std::same_as<T, bool> ? "boolean" : "number";
  } else if constexpr (std::same_as<T, std::string>) {
    name = "string";
  } else if constexpr (std::is_enum_v<T>) {
    name = unionOfNames<T>();
  } else if constexpr (Omittable<T>) {
    name = joined({registerRequest<Unwrapped<T>>(), " | undefined"});
  } else if constexpr (std::same_as<T, Interval>) {
    name = "[number, number]";
  } else if constexpr (Numbers<T>) {
    name = "ArrayLike<number>";
  } else if constexpr (Dictionary<T>) {
    name = joined({"Record<string, ", registerRequest<typename T::value_type::second_type>(), ">"});
  } else if constexpr (isA<T, std::vector>) {
    name = joined({"ArrayLike<", registerRequest<typename T::value_type>(), ">"});
  } else {
    name = registerRequestStruct<T>();
  }
  emscripten::register_type<RequestVal<T>>(name);
  return name;
}

/// Embind asks for a getter with each setter, but a request is never read back.
template <class Object, class Value>
Value noGetter(const Object& /*object*/) {
  return {};
}

template <std::size_t I, class Struct>
void registerRequestField(emscripten::value_object<Owned<Struct>>& object) {
  using Field = boost::pfr::tuple_element_t<I, Struct>;
  const auto add = [&]<class Value>(void (*set)(Owned<Struct>&, Value)) {
    object.field(fieldName<I, Struct>, noGetter<Owned<Struct>, Value>, set);
  };
  if constexpr (Omittable<Field>) {
    using Value = RequestVal<Unwrapped<Field>>;
    registerRequest<Unwrapped<Field>>();
    emscripten::register_optional<Value>();
    add(+[](Owned<Struct>& to, std::optional<Value> given) {
      if (given) boost::pfr::get<I>(to.value) = fromJs<Unwrapped<Field>>(*given);
    });
  } else if constexpr (std::is_arithmetic_v<Field>) {
    add(+[](Owned<Struct>& to, Field given) { boost::pfr::get<I>(to.value) = given; });
  } else {
    registerRequest<Field>();
    add(+[](Owned<Struct>& to, RequestVal<Field> given) { boost::pfr::get<I>(to.value) = fromJs<Field>(given); });
  }
}

/// A struct may be in results too, where its fields have other types. So `Cell` is `CellInput` in a request.
template <class Struct>
const char* registerRequestStruct() {
  const char* name = nameOf<Struct>();
  if (!std::string_view(name).ends_with("Request")) name = joined({name, "Input"});
  emscripten::value_object<Owned<Struct>> object(name);
  [&]<std::size_t... I>(std::index_sequence<I...>) { (registerRequestField<I>(object), ...); }(fieldsOf<Struct>);
  return name;
}

}  // namespace ideal::wasm

template <class T>
struct emscripten::internal::BindingType<ideal::wasm::Owned<T>> : GenericBindingType<ideal::wasm::Owned<T>> {
  static ideal::wasm::Owned<T> fromWireType(ideal::wasm::Owned<T>* filled) { return std::move(*filled); }
};
