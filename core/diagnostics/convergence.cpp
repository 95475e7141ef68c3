#include "diagnostics/convergence.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/autocorrelation.hpp"
#include "diagnostics/summary.hpp"
#include "math/special.hpp"

namespace ideal {
namespace {

/// Each half as a chain of its own, so that drift within a chain shows as disagreement between two.
Matrix split(const Eigen::Ref<const Matrix>& chains) {
  const Index half = chains.rows() / 2;
  Matrix halves(half, 2 * chains.cols());
  halves << chains.topRows(half), chains.bottomRows(half);
  return halves;
}

/// The order of distances from the median. Each side is in order already, so a merge does the work of a sort.
Positions foldedOrder(const Positions& order, const Array& increasing, double median) {
  Positions folded(order.size());
  Index above = std::ranges::lower_bound(increasing, median) - increasing.begin();
  Index below = above - 1;
  for (auto& position : folded) {
    const bool takeBelow =
        above == increasing.size() || (below >= 0 && median - increasing[below] < increasing[above] - median);
    position = order[takeBelow ? below : above];
    below -= static_cast<Index>(takeBelow);
    above += static_cast<Index>(!takeBelow);
  }
  return folded;
}

/// An infinite median is no distance from itself.
Array distancesFrom(double median, Array values) {
  for (double& value : values) value = value == median ? 0 : std::abs(value - median);
  return values;
}

bool varies(const Matrix& chains) { return (chains.array() != chains(0)).any(); }

/// Of whether a draw is at most `limit`. Where a discrete variable always is, of whether it is less.
double essOfIndicator(const Matrix& chains, double limit, Matrix& indicator) {
  indicator = (chains.array() <= limit).cast<double>();
  if (!varies(indicator)) indicator = (chains.array() < limit).cast<double>();
  return varies(indicator) ? effectiveSampleSize(indicator) : real(chains.size());
}

double errorOfMean(const Matrix& chains, double sd) {
  if (sd == infinity) return sd;
  // The effective size is the same in any units, and in these the products of draws can't overflow.
  constexpr double vast = 1e100;
  return sd / std::sqrt(sd > vast ? effectiveSampleSize(chains / sd) : effectiveSampleSize(chains));
}

/// For draws in which there is nothing to compare.
Convergence faultless(Index draws, double mcse) {
  return {.rhat = 1, .essBulk = real(draws), .essTail = real(draws), .mcse = mcse};
}

}  // namespace

double potentialScaleReduction(const Matrix& chains) {
  const double n = real(chains.rows());
  const Eigen::RowVectorXd means = chains.colwise().mean();
  const double within = (chains.rowwise() - means).squaredNorm() / ((n - 1) * real(chains.cols()));
  const double between = std::pow(standardDeviation(means.transpose()), 2);
  // Chains that never move get a number too large to miss, where the formula has none.
  constexpr double stuck = 1000;
  return within > 0 ? std::min(stuck, std::sqrt((n - 1) / n + between / within)) : stuck;
}

double Diagnoser::scoreAt(Index twiceRank, Index draws) {
  if (scores_.size() != draws + 2) scores_ = Array::Constant(draws + 2, infinity);
  const Index mirrored = std::min(twiceRank, 2 * (draws + 1) - twiceRank);
  double& score = scores_[mirrored];
  if (score == infinity) score = normalQuantile((real(mirrored) / 2 - 0.375) / (real(draws) + 0.25));
  return mirrored == twiceRank ? score : -score;
}

Matrix Diagnoser::normalScores(const Array& increasing, const Positions& order, Index rows) {
  const Index draws = increasing.size();
  Matrix scores(rows, draws / rows);
  for (Index first = 0, end = 0; first < draws; first = end) {
    end = first + 1;
    while (end < draws && increasing[end] == increasing[first]) ++end;
    const double score = scoreAt(first + 1 + end, draws);
    for (Index i = first; i < end; ++i) scores(order[i]) = score;
  }
  return scores;
}

Diagnosis Diagnoser::of(const Eigen::Ref<const Matrix>& chains) {
  if (chains.hasNaN())
    return {.convergence = faultless(chains.size(), NAN), .sorted = Array::Constant(chains.size(), NAN)};
  const Matrix halves = split(chains);
  if (!varies(halves)) return {.convergence = faultless(chains.size(), 0), .sorted = sorted(chains.reshaped())};
  const Eigen::Map<const Array> draws(halves.data(), halves.size());
  Positions order = orderOf(draws);
  Array values = inOrder(draws, order);

  // One matrix holds each transformation in turn, since a column may have ten million draws.
  Matrix scores = normalScores(values, order, halves.rows());
  const double bulkRhat = potentialScaleReduction(scores);
  const double essBulk = effectiveSampleSize(scores);
  const double median = quantile(values, 0.5);
  order = foldedOrder(order, values, median);
  scores.resize(0, 0);
  scores = normalScores(distancesFrom(median, inOrder(draws, order)), order, halves.rows());
  // Two values that are drawn equally often are equally far from their median.
  const double rhat = varies(scores) ? std::max(bulkRhat, potentialScaleReduction(scores)) : bulkRhat;

  // Splitting leaves out the middle draw of an odd chain, but the posterior's quantiles and spread do not.
  if (chains.size() != halves.size()) values = sorted(chains.reshaped());
  const auto essOfQuantile = [&](double probability) {
    return essOfIndicator(halves, quantile(values, probability), scores);
  };
  const Convergence convergence{.rhat = rhat,
                                .essBulk = essBulk,
                                .essTail = std::min(essOfQuantile(0.05), essOfQuantile(0.95)),
                                .mcse = errorOfMean(halves, standardDeviation(values))};
  return {.convergence = convergence, .sorted = std::move(values)};
}

}  // namespace ideal
