// A block of trials on which the reader is the observer.
#pragma once

#include <vector>

#include "math/require.hpp"
#include "observers/two_alternative.hpp"

namespace ideal {

struct PracticeRequest {
  /// So far, each 1 or 2.
  std::vector<int> responses;
  /// Blocks with different numbers have unrelated trials.
  int block;
  Seed seed;
};

struct Practice {
  /// For each trial answered, and then for the next.
  std::vector<int> rightAnswers;
  int correct = 0;
};

inline Practice practice(const PracticeRequest& request) {
  requireWithin<"block">(request.block, 0, 1'000'000);
  Rng rng(request.seed, Purpose::simulation, request.block);
  const auto draw = [&] { return static_cast<int>(firstIf(rng.bernoulli(0.5))); };
  Practice result{.rightAnswers = {draw()}};
  for (const int response : request.responses) {
    requireWithin<"response">(response, 1, 2);
    if (response == result.rightAnswers.back()) ++result.correct;
    result.rightAnswers.push_back(draw());
  }
  return result;
}

}  // namespace ideal
