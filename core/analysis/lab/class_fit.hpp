#pragma once

#include <vector>

#include "analysis/fit/fit.hpp"

namespace ideal {

struct ClassRequest {
  /// Each person's draws. Their prior was uniform in log efficiency, so the draws stand for their likelihood.
  std::vector<std::vector<double>> efficiencies;
  Defaulted<Seed> seed = 1;
};

/// Log efficiency is normal across people. The fit's parameters are `typical`, the efficiency of the median person, and
/// `spread`, the factor that is one standard deviation between people.
Fit fitClass(const ClassRequest& request);

}  // namespace ideal
