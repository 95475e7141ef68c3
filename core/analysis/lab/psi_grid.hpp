#pragma once

#include "models/lab/apparatus.hpp"

namespace ideal {

/// The table from which the Psi method chooses each trial's level: a coarse grid over a person's threshold, exponent,
/// lapse rate and bias. Thresholds and levels share one logarithmic ladder. A chance then depends only on how many
/// steps apart they are, so a small table serves the whole grid.
class PsiGrid {
 public:
  static constexpr int stepsPerOctave = 6;

  /// Cells must say where the signal was.
  PsiGrid(const Apparatus& apparatus, const Cells& cells);

  /// The level at which the next answer is expected to say most about the threshold.
  double mostInformativeLevel(bool aboutExponentToo) const;
  /// The posterior mean, in octaves above the lowest level.
  double thresholdOctave() const;

 private:
  double biasAt(double position) const;
  /// Where the table has the chances at this level's step, for one threshold after another.
  Index row(int curve, int bias, int location, int step) const;
  void tabulateChances();
  /// Sets `biasShares_`, and gives the log likelihood of each curve and threshold.
  Array weigh(const Cells& cells);

  const Apparatus* apparatus_;
  int steps_ = apparatus_->octaves * stepsPerOctave + 1;
  Array biasPrior_;
  Array chances_;
  /// By curve, then threshold. A curve is an exponent and a lapse rate.
  Array posterior_;
  /// P(bias | curve, threshold), by curve, then bias, then threshold.
  Array biasShares_;
};

}  // namespace ideal
