#include "analysis/design/simulated_likelihood.hpp"

#include <cmath>
#include <utility>

#include "math/require.hpp"

namespace ideal {
namespace {

double logLikelihood(const Cells& levels, const Array& chances) {
  double sum = 0;
  for (Index i = 0; const Cell& cell : levels) {
    const double chance = chances[i++];
    sum += cell.correct * std::log(chance) + (cell.trials - cell.correct) * std::log1p(-chance);
  }
  return sum;
}

/// Half a trial is added each way, since a chance of exactly 1 would rule a variance out on a single error.
Array countedChances(const Cells& simulated) {
  const auto chanceIn = [](const Cell& cell) { return (cell.correct + 0.5) / (cell.trials + 1); };
  return arrayOf(mapped(pooledByLevel(simulated), chanceIn));
}

}  // namespace

SimulatedLikelihood::SimulatedLikelihood(SimulatedLikelihoodRequest request)
    : request_(std::move(request)), seeds_(request_.seed, Purpose::repeat) {
  validate(request_.cells);
  levels_ = pooledByLevel(request_.cells);
  require<"noTrials">(!levels_.empty());
  requireWithin<"numberOfGridPoints">(request_.points, 2, 1000);
  requireWithin<"trialsPerVariance">(request_.trials, real(levels_.size()), 1e8);
  requirePositive<"lowestVariance">(request_.range[0]);
  requirePositive<"widthOfGrid">(request_.range[1] - request_.range[0]);
  variances_ = Array::LinSpaced(request_.points, request_.range[0], request_.range[1]);
  simulatedLogLikelihoods_.resize(request_.points);
  const auto exact = posteriorOf({.model = "ideal", .fix = {{"belief", 0.5}, {"lapse", 0}}}, levels_);
  Matrix values = exact->valuesAt(Matrix::Zero(request_.points, 1));
  values.col(exact->free().front().column) = variances_;
  exactLogLikelihoods_ = exact->logLikelihoods(values);
}

bool SimulatedLikelihood::advance() {
  if (!simulation_) {
    simulation_.emplace(SimulationRequest{.model = "ideal",
                                          .levels = mapped(levels_, &Cell::level),
                                          .trials = trialsPerLevel(),
                                          .parameters = {{"variance", variances_[point_]}},
                                          .seed = seeds_.seed()});
  }
  simulation_->advance();
  if (const auto simulated = simulation_->result()) {
    const Array chances = countedChances(simulated->cells);
    simulatedLogLikelihoods_[point_] = logLikelihood(levels_, chances);
    if (argMax(simulatedLogLikelihoods_.head(point_ + 1)) == point_) bestChances_ = chances;
    ++point_;
    simulation_.reset();
  }
  return point_ == request_.points;
}

std::optional<SimulatedLikelihoodResult> SimulatedLikelihood::result() const {
  const double peak = exactLogLikelihoods_.maxCoeff();
  const double logArea = peak + std::log((exactLogLikelihoods_ - peak).exp().sum() * (variances_[1] - variances_[0]));
  const auto simulated = simulatedLogLikelihoods_.head(point_);
  const Array simulatedDensity = (simulated - logArea).exp();
  const Array exactDensity = (exactLogLikelihoods_ - logArea).exp();
  const bool begun = point_ > 0;
  return SimulatedLikelihoodResult{
      .simulated = {.x = variances_.head(point_), .y = simulatedDensity},
      .exact = {.x = variances_, .y = exactDensity},
      .simulatedMode = variances_[begun ? argMax(simulated) : 0],
      .exactMode = variances_[argMax(exactLogLikelihoods_)],
      .trialsSimulated = real(point_) * trialsPerLevel() * real(levels_.size()),
      .counted = {.x = arrayOf(mapped(levels_, &Cell::level)).head(bestChances_.size()), .y = bestChances_},
      .observed = observedIn(levels_),
      .largestGap =
          begun ? (simulatedDensity - exactDensity.head(point_)).abs().maxCoeff() / exactDensity.maxCoeff() : 0};
}

}  // namespace ideal
