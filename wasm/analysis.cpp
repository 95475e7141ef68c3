#include "analysis/design/simulated_likelihood.hpp"
#include "analysis/design/simulation.hpp"
#include "analysis/fit/model_fit.hpp"
#include "analysis/groups/contrast.hpp"
#include "expose.hpp"
#include "lessons/choice.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(analysis) {
  expose<axisFor>("axisFor");
  expose<contrast>("contrast");
  expose<choose>("choose");
  expose<performance>("performance");
  expose<shortfall>("shortfall");
  exposeJob<Simulation, SimulationRequest>("simulate");
  expose<modelFit>("fit");
  exposeJob<SimulatedLikelihood, SimulatedLikelihoodRequest>("simulatedLikelihood");
}

}  // namespace ideal::wasm
