#include "lessons/real_data/curve_experiments.hpp"

#include <cmath>

namespace ideal {
namespace {

void validateLevels(const std::vector<double>& levels) {
  requireWithin<"numberOfLevels">(real(levels.size()), 1, 1000);
  for (const double level : levels) validateSignedLevel(level);
}

}  // namespace

Curve observerCurve(const ObserverCurveRequest& request) {
  validate(request.observer);
  validateLevels(request.levels);
  return tabulated(arrayOf(request.levels), [&](double level) { return chanceAt(request.observer, level); });
}

BlocksRun runBlocks(const BlocksRequest& request) {
  validate(request.observer);
  validateLevels(request.levels);
  requireWithin<"trialsPerBlock">(request.trials, 1, 10'000);
  requireWithin<"personNumber">(request.person, 0, 1e6);
  requireWithin<"thresholdSd">(request.thresholdSd, 0, 1e6);

  Rng rng(request.seed, Purpose::simulation, request.person);
  PsychometricObserver person = request.observer;
  person.threshold += request.thresholdSd * rng.normal();
  Cells cells;
  for (const double level : request.levels) cells.push_back(runBlock(person, level, request.trials, rng));
  return {.threshold = person.threshold, .cells = cells};
}

StaircaseRun runStaircase(const StaircaseRequest& request) {
  const PsychometricObserver& observer = request.observer;
  validate(observer);
  validateSignedLevel(request.start);
  requireWithin<"step">(request.step, 1e-6, 1e6);
  requireWithin<"runOfRightAnswers">(request.run, 1, 10);
  requireWithin<"numberOfTrials">(request.trials, 1, 10'000);
  const double target = std::pow(0.5, 1.0 / request.run);
  require<"staircaseTargetOutOfRange">(target > observer.floor && target < observer.ceiling, target);

  Rng rng(request.seed, Purpose::simulation);
  Cells cells;
  int steps = 0;
  int rightInARow = 0;
  for (int trial = 0; trial < request.trials; ++trial) {
    cells.push_back(runBlock(observer, request.start + steps * request.step, 1, rng));
    const bool wrong = cells.back().correct == 0;
    if (wrong || ++rightInARow == request.run) {
      steps += wrong ? 1 : -1;
      rightInARow = 0;
    }
  }
  const double share = (target - observer.floor) / (observer.ceiling - observer.floor);
  return {
      .cells = cells,
      .targetChance = target,
      .targetLevel = observer.threshold + observer.width * inverseSigmoid(PsychometricObserver::shape.sigmoid, share)};
}

}  // namespace ideal
