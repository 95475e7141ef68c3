#include "analysis/checks/recovery.hpp"
#include "expose.hpp"
#include "lessons/trial_by_trial/followed_trial.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(trial_by_trial) {
  expose<followTrial>("followTrial");
  expose<recruitObservers>("recruitObservers");
  expose<coverageOf>("recoveryCoverage");
}

}  // namespace ideal::wasm
