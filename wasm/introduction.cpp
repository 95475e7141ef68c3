#include "expose.hpp"
#include "lessons/inference/listening.hpp"
#include "lessons/inference/two_causes.hpp"
#include "lessons/two_alternative/decision_space.hpp"
#include "lessons/two_alternative/practice.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(introduction) {
  expose<twoCauses>("twoCauses");
  expose<listening>("listening");
  expose<drawSounds>("drawSounds");
  expose<pointingExperiment>("pointingExperiment");
  expose<decisionSpace>("decisionSpace");
  expose<practice>("practice");
}

}  // namespace ideal::wasm
