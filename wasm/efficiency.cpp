#include "expose.hpp"
#include "lessons/efficiency/added_noise.hpp"
#include "lessons/efficiency/frequency_of_seeing.hpp"
#include "lessons/efficiency/wasted_samples.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(efficiency) {
  expose<wastedSamples>("wastedSamples");
  expose<addedNoise>("addedNoise");
  expose<frequencyOfSeeing>("frequencyOfSeeing");
  expose<twoFlashes>("twoFlashes");
}

}  // namespace ideal::wasm
