#pragma once

#include <vector>

#include "math/arrays.hpp"

namespace ideal::language {

/// The places of up to `count` of these sets of states, each as far as can be from those before it. Chains that go on
/// from those will disagree if any two sets lie in separate modes.
inline std::vector<std::size_t> farApart(const std::vector<std::vector<Vector>>& visits, std::size_t count) {
  std::vector<Array> means;
  std::vector<Array> sds;
  for (const std::vector<Vector>& states : visits) {
    Array sum = Array::Zero(states[0].size());
    Array squares = sum;
    for (const Vector& state : states) sum += state.array();
    means.emplace_back(sum / real(states.size()));
    for (const Vector& state : states) squares += (state.array() - means.back()).square();
    sds.emplace_back((squares / real(states.size())).sqrt() + 1e-9 * (1 + means.back().abs()));
  }
  std::vector<std::size_t> chosen;
  Array distances = Array::Constant(std::ssize(visits), infinity);
  while (chosen.size() < std::min(count, visits.size())) {
    const std::size_t last = chosen.emplace_back(static_cast<std::size_t>(argMax(distances)));
    for (std::size_t other = 0; double& distance : distances) {
      const double own = ((means[other] - means[last]).abs() / (sds[other] + sds[last])).maxCoeff();
      distance = other++ == last ? -1 : std::min(distance, own);
    }
  }
  return chosen;
}

}  // namespace ideal::language
