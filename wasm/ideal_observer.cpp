#include "analysis/checks/model_comparison.hpp"
#include "expose.hpp"
#include "lessons/ideal_observer/by_location.hpp"
#include "lessons/ideal_observer/ideal_trial.hpp"
#include "lessons/ideal_observer/imperfect_knowledge.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(ideal_observer) {
  expose<idealTrial>("idealTrial");
  expose<wrongModel>("wrongModel");
  expose<uncertainSignal>("uncertainSignal");
  expose<observedByLocation>("observedByLocation");
  exposeJob<ModelComparison, ComparisonRequest>("compareModels");
}

}  // namespace ideal::wasm
