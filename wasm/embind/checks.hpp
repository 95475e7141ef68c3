// Refuses a request that has a value of the wrong type, and names the field. Embind would turn "ten" into 0.
#pragma once

#include <emscripten/val.h>

#include <cmath>
#include <limits>

#include "kinds.hpp"
#include "math/require.hpp"

namespace ideal::wasm {

using emscripten::val;

inline bool isObject(const val& value) {
  static const val object("object");
  return !value.isNull() && value.typeOf().strictlyEquals(object);
}

inline std::size_t lengthOf(const val& list) { return list["length"].as<std::size_t>(); }

inline std::vector<std::string> keysOf(const val& object) {
  return emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", object));
}

/// A value in a request, and the name of the field that holds it.
struct Given {
  val value;
  std::string_view name;

  void expect(bool holds, const Message& type) const {
    if (holds) return;
    const auto text = val::global("String")(value).as<std::string>();
    refuse<"wrongType">(name, type, value.isString() ? '"' + text + '"' : text);
  }

  void expectList(void (*checkItem)(const Given&)) const {
    expect(isObject(value) && value["length"].isNumber(), message<"aList">());
    for (std::size_t i = 0, length = lengthOf(value); i < length; ++i) checkItem({value[i], name});
  }

  void expectObject() const { expect(isObject(value), message<"anObject">()); }
};

template <class T>
void check(const Given& given);

template <class Struct, std::size_t... I>
void checkFields(const val& object, std::index_sequence<I...> /*fields*/) {
  // Made once, since a list of cells would otherwise spend its time making strings.
  static const std::vector<val> keys{val(fieldName<I, Struct>)...};
  (check<boost::pfr::tuple_element_t<I, Struct>>({object[keys[I]], fieldName<I, Struct>}), ...);
}

template <class T>
void check(const Given& given) {
  const val& value = given.value;
  if constexpr (std::same_as<T, bool>) {
    given.expect(value.isTrue() || value.isFalse(), message<"aBoolean">());
  } else if constexpr (std::same_as<T, double>) {
    given.expect(value.isNumber(), message<"aNumber">());
  } else if constexpr (std::integral<T>) {
    using Limits = std::numeric_limits<T>;
    check<double>(given);
    const auto number = value.as<double>();
    given.expect(number == std::floor(number), message<"anInteger">());
    if (number >= Limits::min() && number <= Limits::max()) return;
    // Any seed will do, but most of a signed type's range would be refused next, so that range is not offered.
    require<"tooFarFromZero">(!Limits::is_signed, message<"field">(given.name), number);
    requireWithin(message<"field">(given.name), number, Limits::min(), Limits::max());
  } else if constexpr (std::same_as<T, std::string>) {
    given.expect(value.isString(), message<"aString">());
  } else if constexpr (std::is_enum_v<T>) {
    check<std::string>(given);
    T named{};
    given.expect(boost::describe::enum_from_string(value.as<std::string>().c_str(), named),
                 message<"verbatim">(unionOfNames<T>()));
  } else if constexpr (Omittable<T>) {
    if (!value.isUndefined()) check<Unwrapped<T>>(given);
  } else if constexpr (std::same_as<T, Interval>) {
    check<Array>(given);
    given.expect(lengthOf(value) == 2, message<"anInterval">());
  } else if constexpr (Numbers<T>) {
    if (!value.instanceof(val::global("Float64Array"))) given.expectList(check<double>);
  } else if constexpr (Dictionary<T>) {
    given.expectObject();
    for (const std::string& key : keysOf(value)) check<typename T::value_type::second_type>({value[key], key});
  } else if constexpr (isA<T, std::vector>) {
    given.expectList(check<typename T::value_type>);
  } else {
    given.expectObject();
    checkFields<T>(value, fieldsOf<T>);
  }
}

}  // namespace ideal::wasm
