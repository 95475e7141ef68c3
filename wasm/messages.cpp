#include "expose.hpp"
#include "math/message.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(messages) { expose<messageUses>("messageUses"); }

}  // namespace ideal::wasm
