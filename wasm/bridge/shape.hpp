// A constant table for each type that crosses to JavaScript, saying what it holds and where. Conversion and the
// TypeScript declarations both walk these tables, so a new struct adds a little data and almost no code.
#pragma once

#include <cstddef>
#include <span>
#include <variant>

#include "math/arrays.hpp"

namespace ideal::wasm {

struct Shape;

namespace shape {

struct Flag {};
struct Text {};
struct Real {};
struct Words {};
/// An `Array`.
struct Reals {};
/// An `Interval`.
struct Ends {};

struct Whole {
  double (*get)(const void* object);
  void (*set)(void* object, double value);
  const Interval* range;
};

struct Enumerator {
  const char* name;
  int value;
};

/// An enumeration, which travels as a name.
struct Choice {
  const Whole* underlying;
  std::span<const Enumerator> enumerators;
};

/// Items that lie `stride` bytes apart.
struct Sequence {
  const Shape* item;
  std::size_t stride;
  std::span<const std::byte> (*bytes)(const void* object);
  /// Replaces the contents with `count` new items, and gives the first.
  void* (*renew)(void* object, std::size_t count);
};

struct List : Sequence {};
/// No item or one.
struct Optional : Sequence {};
/// Each item is a `Struct` of a key and a value.
struct Dictionary : Sequence {};

struct Field {
  const char* name;
  const Shape* shape;
  std::size_t offset;
  bool optional;
};

struct Struct {
  std::span<const Field> fields;
  void (*reset)(void* object);
};

}  // namespace shape

struct Shape {
  std::variant<shape::Flag, shape::Text, shape::Real, shape::Words, shape::Reals, shape::Ends, shape::Whole,
               shape::Choice, shape::List, shape::Optional, shape::Dictionary, shape::Struct>
      kind;
};

inline const shape::Field& keyIn(const shape::Dictionary& dictionary) {
  return std::get<shape::Struct>(dictionary.item->kind).fields.front();
}

inline const shape::Field& valueIn(const shape::Dictionary& dictionary) {
  return std::get<shape::Struct>(dictionary.item->kind).fields.back();
}

}  // namespace ideal::wasm
