#include "convert.hpp"

#include <algorithm>
#include <cmath>

#include "math/require.hpp"

namespace ideal::wasm {
namespace {

class ToJs {
 public:
  explicit ToJs(const void* object) : object_(static_cast<const std::byte*>(object)) {}

  val operator()(shape::Flag /*unused*/) const { return val(as<bool>()); }
  val operator()(shape::Text /*unused*/) const { return val(as<std::string>()); }
  val operator()(shape::Words /*unused*/) const { return val::module_property("worded")(dataOf(as<Message>())); }
  val operator()(shape::Real /*unused*/) const { return val(as<double>()); }
  val operator()(const shape::Whole& whole) const { return val(whole.get(object_)); }

  /// Copied out, so that JavaScript never holds a view of memory that may move.
  val operator()(shape::Reals /*unused*/) const {
    const auto& array = as<Array>();
    return val(emscripten::typed_memory_view(static_cast<std::size_t>(array.size()), array.data())).call<val>("slice");
  }

  val operator()(shape::Ends /*unused*/) const {
    val ends = val::array();
    for (int i = 0; const double end : as<Interval>()) ends.set(i++, end);
    return ends;
  }

  val operator()(const shape::Choice& choice) const {
    const auto value = static_cast<int>(choice.underlying->get(object_));
    const auto found = std::ranges::find(choice.enumerators, value, &shape::Enumerator::value);
    return val(found == choice.enumerators.end() ? "" : found->name);
  }

  val operator()(const shape::Optional& optional) const {
    const auto bytes = optional.bytes(object_);
    return bytes.empty() ? val::undefined() : toJs(*optional.item, bytes.data());
  }

  val operator()(const shape::List& list) const {
    const auto bytes = list.bytes(object_);
    val items = val::array();
    for (std::size_t i = 0; i < bytes.size() / list.stride; ++i)
      items.set(i, toJs(*list.item, &bytes[i * list.stride]));
    return items;
  }

  val operator()(const shape::Dictionary& dictionary) const {
    const auto bytes = dictionary.bytes(object_);
    val entries = val::object();
    for (std::size_t at = 0; at < bytes.size(); at += dictionary.stride) {
      const ToJs entry(&bytes[at]);
      entries.set(entry.field(keyIn(dictionary)), entry.field(valueIn(dictionary)));
    }
    return entries;
  }

  val operator()(const shape::Struct& record) const {
    val object = val::object();
    for (const shape::Field& one : record.fields) {
      const val converted = field(one);
      if (!converted.isUndefined()) object.set(one.name, converted);
    }
    return object;
  }

 private:
  template <class T>
  const T& as() const {
    return *reinterpret_cast<const T*>(object_);
  }

  val field(const shape::Field& one) const { return toJs(*one.shape, object_ + one.offset); }

  const std::byte* object_;
};

class FromJs {
 public:
  FromJs(void* object, const val& value, std::string_view name)
      : object_(static_cast<std::byte*>(object)), value_(value), name_(name) {}

  void operator()(shape::Flag /*unused*/) const {
    expect(value_.isTrue() || value_.isFalse(), message<"aBoolean">());
    as<bool>() = value_.isTrue();
  }

  void operator()(shape::Text /*unused*/) const { as<std::string>() = text(); }
  void operator()(shape::Real /*unused*/) const { as<double>() = number(); }
  /// No request has this shape.
  void operator()(shape::Words /*unused*/) const {}
  void operator()(shape::Reals /*unused*/) const {}

  void operator()(const shape::Whole& whole) const {
    const double given = number();
    const auto [lowest, highest] = *whole.range;
    expect(given == std::floor(given), message<"anInteger">());
    if (given < lowest || given > highest) requireWithin(message<"field">(name_), given, lowest, highest);
    whole.set(object_, given);
  }

  void operator()(shape::Ends /*unused*/) const {
    std::vector<double> ends;
    fromJs(shapeOf<std::vector<double>, Way::request>, &ends, value_, name_);
    expect(ends.size() == 2, message<"anInterval">());
    as<Interval>() = {ends[0], ends[1]};
  }

  void operator()(const shape::Choice& choice) const {
    const auto found = std::ranges::find(choice.enumerators, text(), &shape::Enumerator::name);
    if (found == choice.enumerators.end()) refuseAsNot(message<"verbatim">(alternativesOf(choice)));
    choice.underlying->set(object_, found->value);
  }

  void operator()(const shape::Optional& optional) const {
    void* item = optional.renew(object_, value_.isUndefined() ? 0 : 1);
    if (item != nullptr) fromJs(*optional.item, item, value_, name_);
  }

  void operator()(const shape::List& list) const {
    expect(isObject() && value_["length"].isNumber(), message<"aList">());
    const auto length = value_["length"].as<std::size_t>();
    auto* first = static_cast<std::byte*>(list.renew(object_, length));
    for (std::size_t i = 0; i < length; ++i) fromJs(*list.item, first + i * list.stride, value_[i], name_);
  }

  void operator()(const shape::Dictionary& dictionary) const {
    expect(isObject(), message<"anObject">());
    const val keys = val::global("Object").call<val>("keys", value_);
    const auto length = keys["length"].as<std::size_t>();
    auto* entry = static_cast<std::byte*>(dictionary.renew(object_, length));
    const shape::Field& held = valueIn(dictionary);
    for (std::size_t i = 0; i < length; ++i, entry += dictionary.stride) {
      auto& key = *reinterpret_cast<std::string*>(entry + keyIn(dictionary).offset);
      key = keys[i].as<std::string>();
      fromJs(*held.shape, entry + held.offset, value_[keys[i]], key);
    }
  }

  void operator()(const shape::Struct& record) const {
    expect(isObject(), message<"anObject">());
    if (record.reset != nullptr) record.reset(object_);
    for (const shape::Field& field : record.fields) {
      const val given = value_[field.name];
      if (!field.optional || !given.isUndefined()) fromJs(*field.shape, object_ + field.offset, given, field.name);
    }
  }

 private:
  template <class T>
  T& as() const {
    return *reinterpret_cast<T*>(object_);
  }

  [[noreturn]] void refuseAsNot(const Message& wanted) const {
    refuse<"wrongType">(name_, wanted, val::global("String")(value_).as<std::string>());
  }

  void expect(bool holds, const Message& wanted) const {
    if (!holds) refuseAsNot(wanted);
  }

  bool isObject() const { return !value_.isNull() && value_.typeOf().strictlyEquals(val("object")); }

  double number() const {
    expect(value_.isNumber(), message<"aNumber">());
    return value_.as<double>();
  }

  std::string text() const {
    expect(value_.isString(), message<"aString">());
    return value_.as<std::string>();
  }

  std::byte* object_;
  const val& value_;
  std::string_view name_;
};

}  // namespace

val dataOf(const Message& message) {
  val args = val::array();
  for (const auto& argument : message.arguments) {
    const auto* inner = std::get_if<Message>(&argument);
    const auto* text = std::get_if<std::string>(&argument);
    args.call<void>("push", inner ? dataOf(*inner) : text ? val(*text) : val(std::get<double>(argument)));
  }
  val data = val::object();
  data.set("id", std::string(message.id));
  data.set("args", args);
  return data;
}

val toJs(const Shape& shape, const void* object) { return std::visit(ToJs(object), shape.kind); }

void fromJs(const Shape& shape, void* object, const val& value, std::string_view name) {
  std::visit(FromJs(object, value, name), shape.kind);
}

std::string alternativesOf(const shape::Choice& choice) {
  std::string names;
  for (const auto& [name, value] : choice.enumerators)
    names += (names.empty() ? "'" : " | '") + std::string(name) + "'";
  return names;
}

}  // namespace ideal::wasm
