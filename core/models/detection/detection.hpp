#pragma once

#include "models/model.hpp"

namespace ideal {

/// Yes/no detection: hits ~ Φ(d′/2 − c) and false alarms ~ Φ(−d′/2 − c). Cells at location 1 had the signal and those
/// at 2 had none; `correct` counts hits or correct rejections, and levels are pooled. With the task "2afc", each trial
/// had two intervals, and location 1 means that the signal was in the first.
Model detectionModel();

// The rest is what other models of signal and noise share with it.

/// How far apart a d′ of 1 puts the two kinds of trial: √2 where the evidence is the difference between two intervals.
double separationIn(const ModelSpec& spec);

/// d′ and the criterion. Their priors are uniform on both rates (Lee 2008), so a rate of 0 or 1 needs no correction.
Parameters detectionParameters(double separation);

void requireBothStimuli(const Cells& cells);

/// The caveats of a model whose first parameter is d′.
std::vector<Caveat> sensitivityCaveats(const Cells& given, const Approximation& found);

/// The base of any model of hits and false alarms. It pools the levels, which leaves a cell for each stimulus.
class YesNoPosterior : public Posterior {
 public:
  YesNoPosterior(Parameters parameters, Cells cells);

  /// Two parameters fit two rates exactly, which leaves nothing to check.
  std::optional<FitCheck> check(const Matrix& /*draws*/, Seed /*seed*/) const override { return std::nullopt; }

 protected:
  std::vector<Caveat> caveats(const Cells& given, const Approximation& found) const override;
};

}  // namespace ideal
