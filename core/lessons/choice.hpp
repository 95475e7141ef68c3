#pragma once

#include <vector>

#include "math/arrays.hpp"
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
  return mapped(request.sizes, [&](int size) {
    requirePositive<"lengthOfList">(size);
    return static_cast<int>(rng.uniform() * size);
  });
}

}  // namespace ideal
