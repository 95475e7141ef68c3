#include "models/detection/rating.hpp"

#include <algorithm>
#include <utility>

#include "math/require.hpp"
#include "models/cell_posterior.hpp"
#include "models/detection/detection.hpp"

namespace ideal {
namespace {

Parameters ratingParameters(const RatingScale& scale) {
  Parameters parameters = detectionParameters(scale.separation);
  const Parameter ratio{.name = "sdRatio", .domain = Domain::positive, .prior = Prior::lognormal(0, 0.5), .typical = 1};
  parameters.insert(parameters.begin() + RatingScale::sdRatio, ratio);
  // Gap r is the width of rating r; the lowest and highest ratings have no far edge.
  for (std::size_t rating = 2; rating < RatingScale::mostRatings; ++rating) {
    const bool used = rating < scale.ratings;
    parameters.push_back({.name = "gap" + std::to_string(rating),
                          .domain = Domain::positive,
                          .prior = Prior::lognormal(log(0.5), 1),
                          .typical = 0.5,
                          .fixed = used ? std::nullopt : std::optional(1.0),
                          .shown = used});
  }
  return parameters;
}

std::size_t ratingIn(const std::vector<double>& levels, const Cell& cell) {
  return static_cast<std::size_t>(std::ranges::find(levels, cell.level) - levels.begin());
}

std::unique_ptr<Posterior> joined(const Rating& rating, Parameters parameters, const Cells& cells) {
  Cells counts = pooled(cells);
  for (Cell& cell : counts) {
    cell.level = real(ratingIn(rating.levels, cell));
    cell.correct = cell.trials;
  }
  const Reading reading{.guessing = 0, .hasLevels = false, .categorical = true, .separation = rating.scale.separation};
  return std::make_unique<CellPosterior<RatingScale, RatingScale::columns>>(rating.scale, std::move(parameters),
                                                                            std::move(counts), reading);
}

}  // namespace

Rating ratingOf(const Cells& cells, double separation, const Named<double>& fixed, const Named<std::string>& priors) {
  const Cells levels = checkedLevels(cells);
  requireBothStimuli(cells);
  require<"tooFewRatings">(levels.size() >= 3, real(levels.size()));
  require<"tooManyRatings">(levels.size() <= RatingScale::mostRatings, real(levels.size()));

  Rating rating{.scale = {.ratings = levels.size(), .firstYes = levels.size() - 1, .separation = separation},
                .levels = {},
                .posterior = nullptr};
  for (const Cell& cell : levels) rating.levels.push_back(cell.level);
  for (const Cell& cell : pooled(cells)) {
    const bool saysYes = (cell.correct > 0) == (cell.location == 1);
    if (saysYes)
      rating.scale.firstYes = std::clamp<std::size_t>(ratingIn(rating.levels, cell), 1, rating.scale.firstYes);
  }
  rating.posterior = joined(rating, adjusted(ratingParameters(rating.scale), fixed, priors), cells);
  return rating;
}

std::unique_ptr<Posterior> rejoined(const Rating& whole, const Cells& cells) {
  requireBothStimuli(cells);
  return joined(whole, whole.posterior->parameters(), cells);
}

}  // namespace ideal
