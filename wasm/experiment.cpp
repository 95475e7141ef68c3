#include "analysis/fit/model_fit.hpp"
#include "analysis/lab/class_fit.hpp"
#include "analysis/lab/next_level.hpp"
#include "analysis/lab/noise_split.hpp"
#include "expose.hpp"
#include "models/lab/apparatus.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(experiment) {
  expose<labTrial>("labTrial");
  expose<nextLevel>("nextLevel");
  expose<fitPerson>("fitPerson");
  expose<splitNoise>("splitNoise");
  expose<fitClass>("fitClass");
}

}  // namespace ideal::wasm
