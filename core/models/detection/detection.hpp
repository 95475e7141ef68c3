#pragma once

#include <memory>
#include <string>

#include "models/posterior.hpp"

namespace ideal {

/// d′ and the criterion. Their priors are uniform on both rates (Lee 2008), so a rate of 0 or 1 needs no correction.
Parameters detectionParameters(double separation);

void requireBothStimuli(const Cells& cells);

/// Yes/no detection: hits ~ Φ(d′/2 − c) and false alarms ~ Φ(−d′/2 − c). Cells at location 1 had the signal and those
/// at 2 had none; `correct` counts hits or correct rejections, and levels are pooled. d′ is first multiplied by
/// `separation`, which `Reading` explains.
std::unique_ptr<Posterior> detectionOf(Cells cells, double separation, const Named<double>& fixed,
                                       const Named<std::string>& priors);

}  // namespace ideal
