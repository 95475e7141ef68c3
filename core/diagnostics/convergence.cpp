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
  const Matrix halves = split(chains);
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
  scores = normalScores((inOrder(draws, order) - median).abs(), order, halves.rows());
  const double rhat = std::max(bulkRhat, potentialScaleReduction(scores));

  // Splitting leaves out the middle draw of an odd chain, but the posterior's quantiles and spread do not.
  if (chains.size() != halves.size()) values = sorted(chains.reshaped());
  const auto essOfQuantile = [&](double probability) {
    scores = (halves.array() <= quantile(values, probability)).cast<double>();
    return effectiveSampleSize(scores);
  };
  const Convergence convergence{.rhat = rhat,
                                .essBulk = essBulk,
                                .essTail = std::min(essOfQuantile(0.05), essOfQuantile(0.95)),
                                .mcse = standardDeviation(values) / std::sqrt(effectiveSampleSize(halves))};
  return {.convergence = convergence, .sorted = std::move(values)};
}

}  // namespace ideal
