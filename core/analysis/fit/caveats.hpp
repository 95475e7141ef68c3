#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <vector>

#include "diagnostics/approximation.hpp"
#include "models/posterior.hpp"

namespace ideal {

/// Faults of the data as a whole.
enum class Caveat : std::uint8_t { singleLevel, singleResponse, belowChance, poorFit, flat, peaked, reversed };
BOOST_DESCRIBE_ENUM(Caveat, singleLevel, singleResponse, belowChance, poorFit, flat, peaked, reversed)

/// Whether a curve's fit has not converged on data that neither rise nor fall. Any threshold fits those, with a wide
/// enough curve, so more draws would not find one.
bool lostOnFlatData(const Posterior& posterior, const Approximation& found);

/// Whether a curve was fitted to data that rise and fall, so that none of its numbers describes them.
bool isPeaked(const Posterior& posterior);

/// `cells` are as the user gave them, before any pooling of locations.
std::vector<Caveat> caveatsOf(const Cells& cells, const Posterior& posterior, const Approximation& found);

}  // namespace ideal
