// The kinds of type that cross to JavaScript, and their names in TypeScript.
#pragma once

#include <boost/describe/enum_from_string.hpp>
#include <boost/pfr.hpp>
#include <boost/type_index/ctti_type_index.hpp>
#include <cctype>
#include <forward_list>
#include <optional>
#include <string>
#include <vector>

#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "math/named.hpp"

namespace ideal::wasm {

template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

/// A request may leave out a field of this type.
template <class T>
concept Omittable = isA<T, std::optional> || isA<T, Defaulted>;

template <Omittable T>
using Unwrapped = std::remove_cvref_t<decltype(*std::declval<T>())>;

/// `Named<T>`, which is an object in JavaScript.
template <class T>
concept Dictionary = isA<T, std::vector> && isA<typename T::value_type, std::pair>;

template <class T>
concept Numbers = std::same_as<T, Array> || std::same_as<T, std::vector<double>>;

/// Names of types are needed for as long as the module runs, so this text is never freed.
inline const char* joined(std::initializer_list<std::string_view> parts) {
  static std::forward_list<std::string> kept;
  std::string& text = kept.emplace_front();
  for (const std::string_view part : parts) text += part;
  return text.c_str();
}

/// An enumeration crosses as a name, such as `'linear' | 'log'`. Define it with BOOST_DEFINE_FIXED_ENUM_CLASS.
template <class Enum>
const char* unionOfNames() {
  static const char* const names =
      []<template <class...> class List, class First, class... Rest>(List<First, Rest...>) {
        return joined({"'", First::name, joined({"' | '", Rest::name})..., "'"});
      }(boost::describe::describe_enumerators<Enum>{});
  return names;
}

/// Any other type is a struct, whose fields Boost.PFR finds.
template <class Struct>
inline constexpr auto fieldsOf = std::make_index_sequence<boost::pfr::tuple_size_v<Struct>>{};

template <std::size_t I, class Struct>
// NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): Boost keeps each name as a C string
inline constexpr const char* fieldName = boost::pfr::get_name<I, Struct>().data();

/// `ideal::Outer::Inner` gives `OuterInner`.
inline const char* asIdentifier(const boost::typeindex::ctti_type_index& type) {
  std::string name = type.pretty_name();
  for (const std::string_view scope : {"ideal::", "language::"}) {
    for (auto at = name.find(scope); at != std::string::npos; at = name.find(scope)) name.erase(at, scope.size());
  }
  std::erase_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; });
  return joined({name});
}

template <class T>
const char* nameOf() {
  return asIdentifier(boost::typeindex::ctti_type_index::type_id<T>());
}

}  // namespace ideal::wasm
