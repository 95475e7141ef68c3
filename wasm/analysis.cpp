#include "analysis/design/simulated_likelihood.hpp"
#include "analysis/design/simulation.hpp"
#include "analysis/fit/model_fit.hpp"
#include "analysis/groups/contrast.hpp"
#include "analysis/groups/joint_fit.hpp"
#include "expose.hpp"
#include "lessons/choice.hpp"
#include "models/psychometric/psychometric.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(analysis) {
  expose<axisFor>("axisFor");
  expose<catalogue>("catalogue");
  expose<contrast>("contrast");
  expose<choose>("choose");
  expose<performance>("performance");
  expose<shortfall>("shortfall");
  exposeJob<Simulation, SimulationRequest>("simulate");
  expose<modelFit>("fit");
  exposeMethod<&Fit::share>("share");
  exposeMethod<&Fit::drawFor>("drawFor");
  exposeMethod<&Fit::receive>("receive");
  exposeMethod<&Fit::waiting>("waiting");
  expose<checkJointFit>("checkJointFit");
  expose<jointFit>("jointFit");
  exposeJob<SimulatedLikelihood, SimulatedLikelihoodRequest>("simulatedLikelihood");
}

}  // namespace ideal::wasm
