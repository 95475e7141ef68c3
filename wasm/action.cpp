#include "expose.hpp"
#include "lessons/action/best_estimate.hpp"
#include "lessons/action/decision_table.hpp"
#include "lessons/action/identification.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(action) {
  expose<decisionTable>("decisionTable");
  expose<bestEstimate>("bestEstimate");
  expose<identification>("identification");
}

}  // namespace ideal::wasm
