#include "analysis/design/simulated_likelihood.hpp"
#include "analysis/design/simulation.hpp"
#include "analysis/fit/model_fit.hpp"
#include "analysis/groups/contrast.hpp"
#include "expose.hpp"
#include "lessons/choice.hpp"
#include "models/psychometric/psychometric.hpp"

namespace ideal::wasm {

/// Every method takes a request.
std::vector<ModelInfo> catalogueFor(const bool& /*request*/) { return catalogue(); }

EMSCRIPTEN_BINDINGS(analysis) {
  expose<axisFor>("axisFor");
  expose<catalogueFor>("catalogue");
  expose<contrast>("contrast");
  expose<choose>("choose");
  expose<performance>("performance");
  expose<shortfall>("shortfall");
  exposeJob<Simulation, SimulationRequest>("simulate");
  expose<modelFit>("fit");
  exposeJob<SimulatedLikelihood, SimulatedLikelihoodRequest>("simulatedLikelihood");
}

}  // namespace ideal::wasm
