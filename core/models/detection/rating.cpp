#include "models/detection/rating.hpp"

#include <algorithm>
#include <utility>

#include "math/require.hpp"
#include "models/detection/rating_posterior.hpp"

namespace ideal {
namespace {

Parameters ratingParameters(const RatingScale& scale) {
  Parameters parameters = detectionParameters(scale.separation);
  const Parameter ratio{.name = "sdRatio",
                        .domain = Domain::positive,
                        .prior = Prior(Lognormal{0, 0.5}),
                        .typical = 1,
                        .variation = {.normalScale = narrowPopulation}};
  parameters.insert(parameters.begin() + RatingScale::sdRatio, ratio);
  // People use a scale in very different ways, and the SD ratio must not be left to explain that. Someone who left a
  // rating unused has an extreme gap, and is no outlier for it.
  const Variation ofGap{.normalScale = 2, .showsOutliers = false};
  // Gap r is the width of rating r; the lowest and highest ratings have no far edge.
  for (std::size_t rating = 2; rating < RatingScale::mostRatings; ++rating) {
    const bool used = rating < scale.ratings;
    parameters.push_back({.name = "gap" + std::to_string(rating),
                          .domain = Domain::positive,
                          .prior = Prior(Lognormal{log(0.5), 1}),
                          .typical = 0.5,
                          .fixed = used ? std::nullopt : std::optional(1.0),
                          .shown = used,
                          .variation = ofGap});
  }
  return parameters;
}

std::unique_ptr<Posterior> ratingPosterior(const ModelSpec& spec, const Cells& cells) {
  std::vector<double> levels;
  for (const Cell& cell : checkedLevels(cells)) levels.push_back(cell.level);
  requireBothStimuli(cells);
  require<"tooFewRatings">(levels.size() >= 3, real(levels.size()));
  require<"tooManyRatings">(levels.size() <= RatingScale::mostRatings, real(levels.size()));

  RatingScale scale{.ratings = levels.size(), .firstYes = levels.size() - 1, .separation = separationIn(spec)};
  for (const Cell& cell : pooled(cells)) {
    const bool saysYes = (cell.correct > 0) == (cell.location == 1);
    if (saysYes) scale.firstYes = std::clamp<std::size_t>(ratingIn(levels, cell), 1, scale.firstYes);
  }
  return RatingPosterior::of(scale, std::move(levels), adjusted(ratingParameters(scale), spec.fix, spec.priors), cells);
}

}  // namespace

Model ratingModel() {
  return {.name = "rating",
          .shape = "rating",
          .parameters = ratingParameters({.ratings = RatingScale::mostRatings, .firstYes = 1}),
          .posterior = ratingPosterior,
          .tasks = {"yes-no", "2afc"}};
}

}  // namespace ideal
