// Makes `shapeOf<T, Way>` at compile time. A new request or result needs no code here.
#pragma once

#include <boost/describe/enumerators.hpp>
#include <boost/pfr.hpp>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "math/defaulted.hpp"
#include "math/message.hpp"
#include "math/named.hpp"
#include "shape.hpp"

namespace ideal::wasm {

/// Only a request is ever written to, so a result's table leaves out the means.
enum class Way : std::uint8_t { request, result };

template <class T, Way W>
struct Describe;

template <class T, Way W>
inline constexpr Shape shapeOf{Describe<T, W>::kind()};

template <Way W>
struct Describe<bool, W> {
  static constexpr shape::Flag kind() { return {}; }
};

template <Way W>
struct Describe<std::string, W> {
  static constexpr shape::Text kind() { return {}; }
};

template <Way W>
struct Describe<double, W> {
  static constexpr shape::Real kind() { return {}; }
};

template <class T, Way W>
struct Describe<Defaulted<T>, W> : Describe<T, W> {};

template <class T, Way W>
inline constexpr bool isOptional = false;
template <class T, Way W>
inline constexpr bool isOptional<std::optional<T>, W> = true;
template <class T>
inline constexpr bool isOptional<Defaulted<T>, Way::request> = true;

template <>
struct Describe<Message, Way::result> {
  static constexpr shape::Words kind() { return {}; }
};

template <>
struct Describe<Array, Way::result> {
  static constexpr shape::Reals kind() { return {}; }
};

template <Way W>
struct Describe<Interval, W> {
  static constexpr shape::Ends kind() { return {}; }
};

template <class T, class Integer = T>
struct WholeOf {
  static constexpr Interval range{real(std::numeric_limits<Integer>::min()), real(std::numeric_limits<Integer>::max())};
  static constexpr shape::Whole whole{
      .get = [](const void* object) { return static_cast<double>(*static_cast<const T*>(object)); },
      .set = [](void* object, double value) { *static_cast<T*>(object) = static_cast<T>(value); },
      .range = &range};
};

template <std::integral T, Way W>
struct Describe<T, W> {
  static constexpr shape::Whole kind() { return WholeOf<T>::whole; }
};

template <class T, Way W>
  requires std::is_enum_v<T>
struct Describe<T, W> {
  static constexpr auto enumerators = []<template <class...> class List, class... Entry>(List<Entry...>) {
    return std::array{shape::Enumerator{Entry::name, static_cast<int>(Entry::value)}...};
  }(boost::describe::describe_enumerators<T>{});

  static constexpr shape::Choice kind() { return {&WholeOf<T, std::underlying_type_t<T>>::whole, enumerators}; }
};

template <class T>
std::span<const std::byte> bytesOf(const std::vector<T>& items) {
  return std::as_bytes(std::span(items));
}

template <class T>
std::span<const std::byte> bytesOf(const std::optional<T>& item) {
  return std::as_bytes(item ? std::span(&*item, 1) : std::span<const T>());
}

template <class T>
void* renew(std::vector<T>& items, std::size_t count) {
  items = std::vector<T>(count);
  return items.data();
}

template <class T>
void* renew(std::optional<T>& item, std::size_t count) {
  item.reset();
  return count == 0 ? nullptr : &item.emplace();
}

template <class Container, Way W>
constexpr shape::Sequence sequenceOf() {
  using Item = Container::value_type;
  shape::Sequence sequence{.item = &shapeOf<Item, W>,
                           .stride = sizeof(Item),
                           .bytes = [](const void* object) { return bytesOf(*static_cast<const Container*>(object)); },
                           .renew = nullptr};
  if constexpr (W == Way::request) {
    sequence.renew = [](void* object, std::size_t count) { return renew(*static_cast<Container*>(object), count); };
  }
  return sequence;
}

template <class T, Way W>
struct Describe<std::vector<T>, W> {
  static constexpr shape::List kind() { return {sequenceOf<std::vector<T>, W>()}; }
};

template <class T, Way W>
struct Describe<std::optional<T>, W> {
  static constexpr shape::Optional kind() { return {sequenceOf<std::optional<T>, W>()}; }
};

template <class T, Way W>
struct Describe<Named<T>, W> {
  static constexpr shape::Dictionary kind() { return {sequenceOf<Named<T>, W>()}; }
};

/// Each member of a plain struct starts at the first place after the last that suits its alignment.
template <class T, Way W, class... Member>
constexpr auto fieldsOf(const std::array<const char*, sizeof...(Member)>& names) {
  const auto aligned = [](std::size_t place, std::size_t alignment) {
    return (place + alignment - 1) / alignment * alignment;
  };
  std::array<shape::Field, sizeof...(Member)> fields{};
  std::size_t count = 0;
  std::size_t end = 0;
  const auto add = [&](const Shape& member, std::size_t size, std::size_t alignment, bool optional) {
    fields[count] = {names[count], &member, aligned(end, alignment), optional};
    end = fields[count++].offset + size;
  };
  (add(shapeOf<Member, W>, sizeof(Member), alignof(Member), isOptional<Member, W>), ...);
  if (aligned(end, alignof(T)) != sizeof(T)) throw std::logic_error("Only plain structs can be converted.");
  return fields;
}

template <class T, Way W>
struct Describe<std::pair<std::string, T>, W> {
  static constexpr auto fields = fieldsOf<std::pair<std::string, T>, W, std::string, T>({"key", "value"});

  static constexpr shape::Struct kind() { return {fields, nullptr}; }
};

/// Any other type is a struct of the above, whose fields are found by reflection.
template <class T, Way W>
struct Describe {
  static constexpr auto fields = []<std::size_t... I>(std::index_sequence<I...>) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): Boost keeps each name as a C string
    return fieldsOf<T, W, boost::pfr::tuple_element_t<I, T>...>({boost::pfr::get_name<I, T>().data()...});
  }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>{});

  static constexpr shape::Struct kind() {
    if constexpr (W == Way::request) {
      return {fields, [](void* object) { *static_cast<T*>(object) = T{}; }};
    }
    return {fields, nullptr};
  }
};

}  // namespace ideal::wasm
