// What several posteriors of efficiency say together. Each is given as draws.
#pragma once

#include <optional>
#include <vector>

#include "analysis/fit/prediction.hpp"
#include "diagnostics/quantity.hpp"
#include "math/random.hpp"

namespace ideal {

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

struct ClassRequest {
  std::vector<std::vector<double>> efficiencies;
};

struct ClassFit {
  /// The efficiency of the median person.
  Quantity typical;
  /// The factor that is one standard deviation between people.
  Quantity spread;
};

/// Log efficiency is normal across people. Each one's own prior was even in it, so their draws are their likelihood.
ClassFit fitClass(const ClassRequest& request);

}  // namespace ideal
