// What the engine offers of core/lessons, a paragraph for each of its folders.
#include "expose.hpp"
#include "lessons/action/best_estimate.hpp"
#include "lessons/action/decision_table.hpp"
#include "lessons/action/identification.hpp"
#include "lessons/beyond/learning.hpp"
#include "lessons/beyond/reach.hpp"
#include "lessons/beyond/surface.hpp"
#include "lessons/beyond/unmixing.hpp"
#include "lessons/beyond/volley.hpp"
#include "lessons/choice.hpp"
#include "lessons/detection/light_switch.hpp"
#include "lessons/detection/photon_counts.hpp"
#include "lessons/detection/roc.hpp"
#include "lessons/efficiency/added_noise.hpp"
#include "lessons/efficiency/frequency_of_seeing.hpp"
#include "lessons/efficiency/wasted_samples.hpp"
#include "lessons/estimation/cue_experiments.hpp"
#include "lessons/estimation/disc_judgement.hpp"
#include "lessons/estimation/lightness.hpp"
#include "lessons/generative_model/count_spread.hpp"
#include "lessons/generative_model/variance_grid.hpp"
#include "lessons/ideal_observer/by_location.hpp"
#include "lessons/ideal_observer/ideal_trial.hpp"
#include "lessons/ideal_observer/imperfect_knowledge.hpp"
#include "lessons/inference/listening.hpp"
#include "lessons/inference/two_causes.hpp"
#include "lessons/real_data/curve_experiments.hpp"
#include "lessons/sampling/approximations.hpp"
#include "lessons/sampling/chain_checks.hpp"
#include "lessons/sampling/repeated_chain.hpp"
#include "lessons/trial_by_trial/followed_trial.hpp"
#include "lessons/two_alternative/decision_space.hpp"
#include "lessons/two_alternative/practice.hpp"

namespace ideal::wasm {

EMSCRIPTEN_BINDINGS(lessons) {
  expose<choose>("choose");

  expose<decisionTable>("decisionTable");
  expose<bestEstimate>("bestEstimate");
  expose<identification>("identification");

  expose<learnPrior>("learnPrior");
  expose<steerReach>("steerReach");
  expose<unmixCalls>("unmixCalls");
  expose<fillSurface>("fillSurface");
  expose<fireVolley>("fireVolley");

  expose<lightSwitch>("lightSwitch");
  expose<roc>("roc");
  expose<photonCounts>("photonCounts");

  expose<wastedSamples>("wastedSamples");
  expose<addedNoise>("addedNoise");
  expose<frequencyOfSeeing>("frequencyOfSeeing");
  expose<twoFlashes>("twoFlashes");

  expose<judgeDisc>("judgeDisc");
  expose<integrateCues>("integrateCues");
  expose<reportSlants>("reportSlants");
  expose<compareSlants>("compareSlants");
  expose<judgeLightness>("judgeLightness");

  expose<countSpread>("countSpread");
  expose<proportionBand>("proportionBand");
  expose<varianceGrid>("varianceGrid");

  expose<idealTrial>("idealTrial");
  expose<wrongModel>("wrongModel");
  expose<uncertainSignal>("uncertainSignal");
  expose<observedByLocation>("observedByLocation");

  expose<twoCauses>("twoCauses");
  expose<listening>("listening");
  expose<drawSounds>("drawSounds");
  expose<pointingExperiment>("pointingExperiment");

  expose<observerCurve>("observerCurve");
  expose<runBlocks>("runBlocks");
  expose<runStaircase>("runStaircase");

  expose<gridVersusChain>("gridVersusChain");
  expose<metropolisWalk>("metropolisWalk");
  expose<priorRange>("priorRange");
  expose<chainAgreement>("chainAgreement");
  expose<thinChain>("thinChain");
  expose<samplerRace>("samplerRace");
  expose<monteCarloError>("monteCarloError");
  exposeJob<RepeatedChain, RepeatedChainRequest>("repeatedChain");

  expose<followTrial>("followTrial");

  expose<decisionSpace>("decisionSpace");
  expose<practice>("practice");
}

}  // namespace ideal::wasm
