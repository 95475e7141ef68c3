// Refuses a request that has a value of the wrong type, and names the field. Embind would turn "ten" into 0.
#pragma once

#include <emscripten/val.h>

#include <limits>

#include "kinds.hpp"
#include "math/require.hpp"

namespace ideal::wasm {

using emscripten::val;

/// A value in a request, and the name of the field that holds it.
struct Given {
  val value;
  std::string_view name;

  void expect(bool holds, const Message& type) const;
  void expectBoolean() const;
  void expectString() const;
  void expectNumber() const;
  void expectInteger(double lowest, double highest) const;
  void expectInterval() const;
  void expectNumbers() const;
  void expectObject() const;
  void expectList(void (*checkItem)(const Given&)) const;
  void expectDictionary(void (*checkItem)(const Given&)) const;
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
  if constexpr (std::same_as<T, bool>) {
    given.expectBoolean();
  } else if constexpr (std::integral<T>) {
    given.expectInteger(std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
  } else if constexpr (std::same_as<T, double>) {
    given.expectNumber();
  } else if constexpr (std::same_as<T, std::string>) {
    given.expectString();
  } else if constexpr (std::is_enum_v<T>) {
    given.expectString();
    T named{};
    given.expect(boost::describe::enum_from_string(given.value.as<std::string>().c_str(), named),
                 message<"verbatim">(unionOfNames<T>()));
  } else if constexpr (Omittable<T>) {
    if (!given.value.isUndefined()) check<Unwrapped<T>>(given);
  } else if constexpr (std::same_as<T, Interval>) {
    given.expectInterval();
  } else if constexpr (Numbers<T>) {
    given.expectNumbers();
  } else if constexpr (Dictionary<T>) {
    given.expectDictionary(check<typename T::value_type::second_type>);
  } else if constexpr (isA<T, std::vector>) {
    given.expectList(check<typename T::value_type>);
  } else {
    given.expectObject();
    checkFields<T>(given.value, fieldsOf<T>);
  }
}

std::size_t lengthOf(const val& list);
std::vector<std::string> keysOf(const val& object);

}  // namespace ideal::wasm
