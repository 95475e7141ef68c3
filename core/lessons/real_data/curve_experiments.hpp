// Experiments on a psychometric observer: blocks at levels chosen beforehand, and a staircase.
#pragma once

#include <vector>

#include "math/arrays.hpp"
#include "math/defaulted.hpp"
#include "models/psychometric/psychometric_observer.hpp"

namespace ideal {

struct ObserverCurveRequest {
  PsychometricObserver observer;
  std::vector<double> levels;
};

Curve observerCurve(const ObserverCurveRequest& request);

struct BlocksRequest {
  PsychometricObserver observer;
  /// One block at each.
  std::vector<double> levels;
  int trials = 0;
  Seed seed = 1;
  /// Which person to test, from a population whose thresholds have this standard deviation about the observer's.
  Defaulted<int> person = 0;
  Defaulted<double> thresholdSd = 0;
};

struct BlocksRun {
  /// The person's own, which doesn't depend on the levels or the trials.
  double threshold;
  Cells cells;
};

BlocksRun runBlocks(const BlocksRequest& request);

struct StaircaseRequest {
  PsychometricObserver observer;
  double start;
  double step;
  /// This many right answers in a row lower the level by a step. One wrong answer raises it.
  int run;
  int trials;
  Seed seed;
};

struct StaircaseRun {
  /// One for each trial, in order.
  Cells cells;
  /// The chance of a right answer at which steps up and down are equally likely, and the level that gives it.
  double targetChance;
  double targetLevel;
};

StaircaseRun runStaircase(const StaircaseRequest& request);

}  // namespace ideal
