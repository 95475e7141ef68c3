#include "deferred.hpp"

#include <emscripten/bind.h>

#include <map>
#include <string>
#include <utility>

namespace ideal::wasm {
namespace {

/// A function's entry is null once it has been registered.
auto& deferred() {
  static std::map<std::string, void (*)(const char*)> byName;
  return byName;
}

/// Says whether there is a function of this name.
bool registerDeferred(const std::string& name) {
  const auto found = deferred().find(name);
  if (found == deferred().end()) return false;
  if (const auto add = std::exchange(found->second, nullptr)) add(found->first.c_str());
  return true;
}

}  // namespace

void defer(const char* name, void (*add)(const char*)) {
  deferred()[name] = add;
  if (!emscripten::val::module_property("defersRegistration").isTrue()) registerDeferred(name);
}

EMSCRIPTEN_BINDINGS(deferred) { emscripten::function("_registerDeferred", registerDeferred); }

}  // namespace ideal::wasm
