#include "analysis/design/level_choice.hpp"
#include "expose.hpp"
#include "lessons/real_data/curve_experiments.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(real_data) {
  expose<observerCurve>("observerCurve");
  expose<runBlocks>("runBlocks");
  expose<runStaircase>("runStaircase");
  expose<blockWorth>("blockWorth");
  expose<suggestLevels>("suggestLevels");
}

}  // namespace ideal::wasm
