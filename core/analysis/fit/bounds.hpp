// Whether the data, and not the prior, give each parameter's answer.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <vector>

#include "inference/run.hpp"

namespace ideal {

/// What may be said of a parameter. Only an `estimate` should be shown as one.
enum class Status : std::uint8_t { estimate, below, above, undetermined, unconverged };
BOOST_DESCRIBE_ENUM(Status, estimate, below, above, undetermined, unconverged)

struct Verdict {
  Status status = Status::estimate;
  /// For `below` and `above`: where the 95% profile-likelihood interval ends, into which no prior enters. For a
  /// curve, it is the credible interval's end, which for the threshold is kept within the tested levels.
  std::optional<double> limit{};
};

/// A curve's priors have no edge to press on. Its threshold counts as measured where the interval stays among the
/// tested levels.
Verdict verdictOnThreshold(Interval interval, Interval tested);

/// One for each free parameter.
std::vector<Verdict> verdictsOn(const Posterior& posterior, const Approximation& found);

}  // namespace ideal
