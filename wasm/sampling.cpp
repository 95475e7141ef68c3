#include "expose.hpp"
#include "lessons/sampling/approximations.hpp"
#include "lessons/sampling/chain_checks.hpp"
#include "lessons/sampling/repeated_chain.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(sampling) {
  expose<gridVersusChain>("gridVersusChain");
  expose<metropolisWalk>("metropolisWalk");
  expose<priorRange>("priorRange");
  expose<chainAgreement>("chainAgreement");
  expose<thinChain>("thinChain");
  expose<samplerRace>("samplerRace");
  expose<monteCarloError>("monteCarloError");
  exposeJob<RepeatedChain, RepeatedChainRequest>("repeatedChain");
}

}  // namespace ideal::wasm
