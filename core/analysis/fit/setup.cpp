#include "analysis/fit/setup.hpp"

#include "math/require.hpp"
#include "models/detection/detection.hpp"
#include "models/model.hpp"

namespace ideal {

Setup setUp(const std::string& model, const Cells& cells, const Named<double>& fixed, const Named<std::string>& priors,
            const std::optional<CurveRequest>& curve) {
  if (model == "psychometric") {
    if (!curve) refuse<"taskMissing">();
    for (const double performance : curve->levelAt) {
      require<"performanceOutOfRange">(performance > 0 && performance < 1, performance);
    }
    const Psychometric made = psychometricOf(*curve, cells, fixed, priors);
    return {.posterior = made.posterior, .psychometric = made};
  }
  const double separation = curve && curve->task == "2afc" ? std::numbers::sqrt2 : 1;
  if (model == "rating") {
    const Rating made = ratingOf(cells, separation, fixed, priors);
    return {.posterior = made.posterior, .rating = made};
  }
  if (model == "detection") return {.posterior = detectionOf(cells, separation, fixed, priors)};
  return {.posterior = posteriorOf(modelNamed(model, "psychometric, detection, rating"), cells, fixed, priors)};
}

}  // namespace ideal
