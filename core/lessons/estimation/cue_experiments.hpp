// Cues combined on one trial, and the two experiments that test how.
#pragma once

#include <optional>

#include "lessons/bell_curve.hpp"
#include "observers/cue_observer.hpp"

namespace ideal {

struct CuesRequest {
  Cue texture;
  Cue stereo;
  std::optional<Cue> prior;
};

struct CueIntegration {
  BellCurve texture;
  BellCurve stereo;
  std::optional<BellCurve> prior;
  BellCurve posterior;
  double textureWeight;
  double stereoWeight;
  double priorWeight;
  /// The standard deviation of a weighted average of the two cues alone, against the weight on texture.
  Curve blends;
  double bestBlendWeight;
  double bestBlendSd;
  double evenBlendSd;
};

CueIntegration integrateCues(const CuesRequest& request);

struct CueTrialsRequest {
  CueObserver observer;
  SlantCues shown;
  int trials;
  /// Histograms are scaled to grow into their densities by this trial.
  int plannedTrials;
  Seed seed;
};

struct SlantReports {
  /// What many trials should give.
  BellCurve measurements;
  BellCurve estimates;
  Curve measurementHistogram;
  Curve estimateHistogram;
  /// On the last trial.
  double measurement;
  BellCurve posterior;
};

/// The observer reports the slant of one surface, again and again. More trials keep the earlier ones.
SlantReports reportSlants(const CueTrialsRequest& request);

struct SlantComparisons {
  SlantDiscrimination predicted;
  /// The chance that the comparison is judged more slanted, against its slant.
  Curve both;
  Curve textureAlone;
  Curve stereoAlone;
  Curve simulated;
};

/// The surface shown is the standard, and `trials` are run at each of several comparisons.
SlantComparisons compareSlants(const CueTrialsRequest& request);

}  // namespace ideal
