#pragma once

#include <memory>
#include <optional>
#include <string>

#include "models/detection/rating.hpp"
#include "models/psychometric/psychometric.hpp"

namespace ideal {

/// Any model, joined to a user's data.
struct Setup {
  std::shared_ptr<const Posterior> posterior;
  std::optional<Psychometric> psychometric{};
  std::optional<Rating> rating{};
};

/// The psychometric model needs `curve`. The detection and rating models read only its task: with "2afc", each trial
/// had two intervals, and location 1 means that the signal was in the first.
Setup setUp(const std::string& model, const Cells& cells, const Named<double>& fixed, const Named<std::string>& priors,
            const std::optional<CurveRequest>& curve);

}  // namespace ideal
