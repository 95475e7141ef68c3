#include "expose.hpp"
#include "lessons/estimation/cue_experiments.hpp"
#include "lessons/estimation/disc_judgement.hpp"
#include "lessons/estimation/lightness.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(estimation) {
  expose<judgeDisc>("judgeDisc");
  expose<integrateCues>("integrateCues");
  expose<reportSlants>("reportSlants");
  expose<compareSlants>("compareSlants");
  expose<judgeLightness>("judgeLightness");
}

}  // namespace ideal::wasm
