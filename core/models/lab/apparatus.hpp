// The lab's stimuli: a known pattern in white noise, on a screen or in sound.
#pragma once

#include <string>

#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "math/random.hpp"
#include "models/cells.hpp"

namespace ideal {

/// One task in one strength of noise. Levels are peak contrasts, or amplitudes as a share of full scale.
struct Apparatus {
  /// `task` is 2afc, yes-no or tone, and `noiseSd` is in the units of the levels.
  Apparatus(const std::string& task, double noiseSd);

  /// The level that lies so many octaves above the lowest, and back.
  double levelAt(double octave) const { return lowestLevel * std::exp2(octave); }
  double octaveOf(double level) const { return std::log2(level / lowestLevel); }
  /// A cell's place on a ladder of levels. Refuses a level that the task never shows, or a cell with no location.
  int stepOf(const Cell& cell, int stepsPerOctave) const;

  std::string task;
  bool isYesNo;
  bool isSound;
  double noise;
  /// The signal at a level of 1.
  Array pattern;
  /// The level at which the ideal's d′, √(E/N), is 1.
  double idealThreshold;
  /// Half of that, so that an estimate of the ideal's own threshold can err either way.
  double lowestLevel;
  /// From the lowest level to the highest.
  int octaves = 0;
};

struct LabTrialRequest {
  std::string task;
  double noise;
  double level;
  Seed seed;
  /// Which of the seed's stimuli this is.
  int sample;
  /// In a yes/no task, what is at stake when the signal is there, over what is at stake when it isn't.
  Defaulted<double> stakes = 1;
};

struct LabTrial {
  /// 1 for left, first or present, and 2 for the opposite.
  int location;
  /// One place or interval after the other: an sRGB code for each check, row by row, or the sound's samples.
  Array samples;
  /// The chance of location 1 given these very samples, for an observer who is told the level.
  double idealPosterior;
  int idealResponse;
};

LabTrial labTrial(const LabTrialRequest& request);

}  // namespace ideal
