// Registering every type as the module loads would delay a lesson's first figure, so a worker registers each function
// when it is first called. The build loads the module without `defersRegistration`, and so declares them all.
#pragma once

#include <string>

namespace ideal::wasm {

/// Calls `add(name)` once `key` is needed. A function's key is its own name.
void defer(const char* key, const char* name, void (*add)(const char* name));

/// Says whether anything was ever deferred under this key.
bool registerDeferred(const std::string& key);

}  // namespace ideal::wasm
