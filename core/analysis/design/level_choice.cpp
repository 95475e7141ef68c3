#include "analysis/design/level_choice.hpp"

#include <algorithm>

#include "math/dual.hpp"

namespace ideal {
namespace {

/// Fisher's, about the threshold, width, floor and ceiling.
using Information = Eigen::Matrix4d;

Information informationIn(const PsychometricObserver& observer, double level, int trials) {
  using Number = Dual<PsychometricCurve::columns>;
  const auto curve = PsychometricObserver::shape.curve<Number>(
      {Number::variable(observer.threshold, 0), Number::variable(observer.width, 1),
       Number::variable(observer.floor, 2), Number::variable(observer.ceiling, 3), Number(0.0)});
  const auto chance = curve({.level = level});
  const Number correct = chance.correct();
  const Eigen::Map<const Eigen::Vector4d> gradient(correct.gradient.data());
  const double worth = blockWorth({.trials = trials, .overdispersion = observer.overdispersion});
  // A perfect asymptote would otherwise promise endless information.
  return worth * gradient * gradient.transpose() / std::max(correct.value * chance.wrong().value, 1e-3);
}

/// With the other three parameters unknown: each is eliminated in turn.
double thresholdVariance(Information information) {
  for (Index last = 3; last > 0; --last) {
    const Eigen::Vector4d column = information.col(last);
    information -= column * column.transpose() / column[last];
  }
  return 1 / information(0, 0);
}

/// Someone who might turn up, and what would be known of them.
struct Possibility {
  Information known;
  std::vector<Information> fromCandidate;
};

/// Evenly spaced quantiles of the threshold, each with the guessed width, a narrower one and a wider one.
std::vector<Possibility> possibilitiesOf(const LevelChoiceRequest& request) {
  constexpr int thresholds = 15;
  constexpr double asymptoteSd = 0.08;
  const auto [lowest, highest] = std::ranges::minmax(request.candidates);
  require<"candidatesAlike">(highest > lowest);
  // Information is local, and blind to distant curves that fit as well. Some spread in the levels rules those out.
  const double spread = std::max(request.thresholdSd, request.guess.width / 5);
  std::vector<Possibility> possibilities;
  for (int i = 0; i < thresholds; ++i) {
    for (const double stretch : {0.7, 1.0, 1.4}) {
      PsychometricObserver observer = request.guess;
      observer.threshold += spread * normalQuantile((i + 0.5) / thresholds);
      observer.width *= stretch;
      // Roughly the standard deviations of the fit's priors.
      const Eigen::Array4d vague{(highest - lowest) / 2, 1.5 * observer.width, request.floorIsFree ? asymptoteSd : 1e-6,
                                 asymptoteSd};
      Possibility& one = possibilities.emplace_back(vague.square().inverse().matrix().asDiagonal());
      for (const double level : request.candidates)
        one.fromCandidate.push_back(informationIn(observer, level, request.trials));
    }
  }
  return possibilities;
}

std::size_t bestAddition(const std::vector<Possibility>& possibilities) {
  Array variances = Array::Zero(std::ssize(possibilities.front().fromCandidate));
  for (const auto& [known, fromCandidate] : possibilities) {
    for (Index i = 0; const Information& added : fromCandidate) variances[i++] += thresholdVariance(known + added);
  }
  return static_cast<std::size_t>(argMax(-variances));
}

}  // namespace

double blockWorth(const Block& block) {
  requireWithin<"trialsPerBlock">(block.trials, 1, 10'000);
  requireWithin<"overdispersion">(block.overdispersion, 0, 1);
  return block.trials / (1 + (block.trials - 1) * block.overdispersion * block.overdispersion);
}

std::vector<double> suggestLevels(const LevelChoiceRequest& request) {
  validate(request.guess);
  requireWithin<"thresholdSd">(request.thresholdSd, 0, 1e6);
  requireWithin<"numberOfBlocks">(request.blocks, 2, 30);
  requireWithin<"numberOfCandidateLevels">(real(request.candidates.size()), 2, 200);
  for (const double level : request.candidates) validateSignedLevel(level);

  std::vector<Possibility> possibilities = possibilitiesOf(request);
  const auto count = [&](std::size_t candidate, double times) {
    for (auto& [known, fromCandidate] : possibilities) known += times * fromCandidate[candidate];
  };
  std::vector<std::size_t> chosen(static_cast<std::size_t>(request.blocks));
  for (std::size_t& block : chosen) count(block = bestAddition(possibilities), 1);
  // Each block in turn is taken out and put back where it helps most, until none moves.
  constexpr int mostRounds = 20;
  std::vector<std::size_t> before;
  for (int round = 0; round < mostRounds && chosen != before; ++round) {
    before = chosen;
    for (std::size_t& block : chosen) {
      count(block, -1);
      count(block = bestAddition(possibilities), 1);
    }
  }
  auto levels = mapped(chosen, [&](std::size_t block) { return request.candidates[block]; });
  std::ranges::sort(levels);
  return levels;
}

}  // namespace ideal
