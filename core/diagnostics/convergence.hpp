// Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021), as ArviZ computes them.
#pragma once

#include "diagnostics/order.hpp"

namespace ideal {

struct Convergence {
  /// Rank-normalised, split and folded.
  double rhat;
  double essBulk;
  double essTail;
  /// The Monte Carlo standard error of the mean.
  double mcse;

  double leastEss() const { return std::min(essBulk, essTail); }
  /// The paper's recommended limits.
  bool trusted() const { return rhat <= 1.01 && leastEss() >= 400; }
};

inline constexpr Index fewestDrawsToDiagnose = 8;

struct Diagnosis {
  Convergence convergence;
  /// Every draw, which ranking has put in order on the way. All are NaN if any is.
  Array sorted;
};

/// Keeps the normal score of each rank, which all the parameters of a fit share.
class Diagnoser {
 public:
  /// A constant has an R-hat of 1, and every draw is effective. So it is if any draw is NaN, which the caller must
  /// report.
  Diagnosis of(const Eigen::Ref<const Matrix>& chains);

 private:
  double scoreAt(Index twiceRank, Index draws);
  /// Replaces each draw with the normal quantile of its rank (Equation 14). Ties share their mean rank.
  Matrix normalScores(const Array& increasing, const Positions& order, Index rows);

  Array scores_;
};

inline Convergence convergenceOf(const Matrix& chains) { return Diagnoser().of(chains).convergence; }

/// Gelman and Rubin's (1992) original ratio, on two or more chains as they stand.
double potentialScaleReduction(const Matrix& chains);

}  // namespace ideal
