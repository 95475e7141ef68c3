#include "expose.hpp"
#include "lessons/detection/light_switch.hpp"
#include "lessons/detection/photon_counts.hpp"
#include "lessons/detection/roc.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(detection) {
  expose<lightSwitch>("lightSwitch");
  expose<roc>("roc");
  expose<photonCounts>("photonCounts");
}

}  // namespace ideal::wasm
