// What the engine offers of core/analysis and core/models.
#include "analysis/checks/model_comparison.hpp"
#include "analysis/checks/recovery.hpp"
#include "analysis/design/level_choice.hpp"
#include "analysis/design/simulated_likelihood.hpp"
#include "analysis/design/simulation.hpp"
#include "analysis/fit/model_fit.hpp"
#include "analysis/groups/contrast.hpp"
#include "analysis/groups/joint_fit.hpp"
#include "analysis/lab/class_fit.hpp"
#include "analysis/lab/next_level.hpp"
#include "analysis/lab/noise_split.hpp"
#include "expose.hpp"
#include "math/message.hpp"
#include "models/lab/apparatus.hpp"
#include "models/psychometric/psychometric.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(analysis) {
  expose<catalogue>("catalogue");
  expose<messageUses>("messageUses");
  expose<axisFor>("axisFor");

  // Fits
  expose<modelFit>("fit");
  expose<jointFit>("jointFit");
  expose<checkJointFit>("checkJointFit");
  expose<contrast>("contrast");

  // Checks
  exposeJob<ModelComparison, ComparisonRequest>("compareModels");
  expose<recruitObservers>("recruitObservers");
  expose<coverageOf>("recoveryCoverage");

  // Design
  expose<performance>("performance");
  expose<shortfall>("shortfall");
  exposeJob<Simulation, SimulationRequest>("simulate");
  exposeJob<SimulatedLikelihood, SimulatedLikelihoodRequest>("simulatedLikelihood");
  expose<blockWorth>("blockWorth");
  expose<suggestLevels>("suggestLevels");

  // The lab
  expose<labTrial>("labTrial");
  expose<nextLevel>("nextLevel");
  expose<fitPerson>("fitPerson");
  expose<splitNoise>("splitNoise");
  expose<fitClass>("fitClass");
}

}  // namespace ideal::wasm
