#include "analysis/groups/joint_fit.hpp"
#include "expose.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(together) {
  expose<checkJointFit>("checkJointFit");
  expose<jointFit>("jointFit");
}

}  // namespace ideal::wasm
