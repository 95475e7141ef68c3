#include "expose.hpp"
#include "lessons/beyond/learning.hpp"
#include "lessons/beyond/reach.hpp"
#include "lessons/beyond/surface.hpp"
#include "lessons/beyond/unmixing.hpp"
#include "lessons/beyond/volley.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(beyond) {
  expose<learnPrior>("learnPrior");
  expose<steerReach>("steerReach");
  expose<unmixCalls>("unmixCalls");
  expose<fillSurface>("fillSurface");
  expose<fireVolley>("fireVolley");
}

}  // namespace ideal::wasm
