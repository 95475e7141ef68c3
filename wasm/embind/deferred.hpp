// Registering every type as the module loads would delay a lesson's first figure, so a worker registers each function
// when it is first called. The build loads the module without `defersRegistration`, and so declares them all.
#pragma once

namespace ideal::wasm {

/// Calls `add(name)` once the function of that name is needed.
void defer(const char* name, void (*add)(const char* name));

}  // namespace ideal::wasm
