#include "deferred.hpp"

#include <emscripten/bind.h>

#include <map>
#include <utility>
#include <vector>

namespace ideal::wasm {
namespace {

auto& deferred() {
  static std::map<std::string, std::vector<std::pair<const char*, void (*)(const char*)>>> byKey;
  return byKey;
}

}  // namespace

void defer(const char* key, const char* name, void (*add)(const char*)) {
  deferred()[key].emplace_back(name, add);
  if (!emscripten::val::module_property("defersRegistration").isTrue()) registerDeferred(key);
}

bool registerDeferred(const std::string& key) {
  const auto found = deferred().find(key);
  if (found == deferred().end()) return false;
  for (const auto& [name, add] : std::exchange(found->second, {})) add(name);
  return true;
}

EMSCRIPTEN_BINDINGS(deferred) { emscripten::function("_registerDeferred", registerDeferred); }

}  // namespace ideal::wasm
