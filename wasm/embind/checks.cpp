#include "checks.hpp"

#include <cmath>

namespace ideal::wasm {
namespace {

bool isObject(const val& value) {
  static const val object("object");
  return !value.isNull() && value.typeOf().strictlyEquals(object);
}

}  // namespace

std::size_t lengthOf(const val& list) { return list["length"].as<std::size_t>(); }

std::vector<std::string> keysOf(const val& object) {
  return emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", object));
}

void Given::expect(bool holds, const Message& type) const {
  if (!holds) refuse<"wrongType">(name, type, val::global("String")(value).as<std::string>());
}

void Given::expectBoolean() const { expect(value.isTrue() || value.isFalse(), message<"aBoolean">()); }
void Given::expectString() const { expect(value.isString(), message<"aString">()); }
void Given::expectNumber() const { expect(value.isNumber(), message<"aNumber">()); }
void Given::expectObject() const { expect(isObject(value), message<"anObject">()); }

void Given::expectInteger(double lowest, double highest) const {
  expectNumber();
  const auto number = value.as<double>();
  expect(number == std::floor(number), message<"anInteger">());
  if (number < lowest || number > highest) requireWithin(message<"field">(name), number, lowest, highest);
}

void Given::expectInterval() const {
  expectNumbers();
  expect(lengthOf(value) == 2, message<"anInterval">());
}

void Given::expectNumbers() const {
  if (!value.instanceof(val::global("Float64Array"))) expectList(check<double>);
}

void Given::expectList(void (*checkItem)(const Given&)) const {
  expect(isObject(value) && value["length"].isNumber(), message<"aList">());
  for (std::size_t i = 0, length = lengthOf(value); i < length; ++i) checkItem({value[i], name});
}

void Given::expectDictionary(void (*checkItem)(const Given&)) const {
  expectObject();
  for (const std::string& key : keysOf(value)) checkItem({value[key], key});
}

}  // namespace ideal::wasm
