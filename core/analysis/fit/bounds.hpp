// Whether the data, and not the prior, give each parameter's answer.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <vector>

#include "diagnostics/estimate.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// A curve's priors have no edge to press on. Its threshold counts as measured where the interval stays among the
/// tested levels.
Verdict verdictOnThreshold(Interval interval, Interval tested);

/// One for each free parameter. A limit is where the 95% profile-likelihood interval ends, into which no prior enters.
/// For a curve, it is the credible interval's end, which for the threshold is kept within the tested levels.
std::vector<Verdict> verdictsOn(const Posterior& posterior, const Approximation& found);

}  // namespace ideal
