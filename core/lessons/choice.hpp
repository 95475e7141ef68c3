#pragma once

#include <vector>

#include "math/random.hpp"
#include "math/require.hpp"

namespace ideal {

struct ChoiceRequest {
  /// How many there are to choose from, in each of several lists.
  std::vector<int> sizes;
  Seed seed;
};

/// A place in each list, drawn at random: how a seed sets an exercise's numbers.
inline std::vector<int> choose(const ChoiceRequest& request) {
  Rng rng(request.seed, Purpose::repeat);
  std::vector<int> places;
  for (const int size : request.sizes) {
    requirePositive<"lengthOfList">(size);
    places.push_back(static_cast<int>(rng.uniform() * size));
  }
  return places;
}

}  // namespace ideal
