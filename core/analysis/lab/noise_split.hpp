// What a person's efficiencies in two noises say together.
#pragma once

#include <optional>
#include <vector>

#include "diagnostics/band.hpp"
#include "diagnostics/quantity.hpp"

namespace ideal {

/// Refuses too few or too many fits, and draws that no fit of a person gives.
void checkEfficiencies(const std::vector<std::vector<double>>& efficiencies, double fewest, double most);

struct NoiseSplitRequest {
  /// The standard deviations of the weaker noise and the stronger.
  Interval noises;
  std::vector<std::vector<double>> efficiencies;
};

struct NoiseSplit {
  /// Threshold energy at d′ = 1 in each noise.
  std::vector<Quantity> energies;
  /// The rest are missing unless the threshold surely rose with the noise.
  std::optional<Quantity> calculation{};
  /// A variance. Draws below 0 count as 0, so an interval that starts there sets only an upper limit.
  std::optional<Quantity> equivalentNoise{};
  /// Threshold energy against the noise's variance.
  std::optional<Band> line{};
};

/// One person in two noises: E = (N + Nₑ) / k, solved draw by draw.
NoiseSplit splitNoise(const NoiseSplitRequest& request);

}  // namespace ideal
