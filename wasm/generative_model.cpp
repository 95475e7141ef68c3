#include "expose.hpp"
#include "lessons/generative_model/count_spread.hpp"
#include "lessons/generative_model/variance_grid.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(generativeModel) {
  expose<countSpread>("countSpread");
  expose<proportionBand>("proportionBand");
  expose<varianceGrid>("varianceGrid");
}

}  // namespace ideal::wasm
