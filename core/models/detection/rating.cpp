#include "models/detection/rating.hpp"

#include <algorithm>
#include <utility>

#include "math/counts.hpp"
#include "math/require.hpp"
#include "models/assessment/caveats.hpp"
#include "models/assessment/fit_check.hpp"
#include "models/cell_posterior.hpp"
#include "models/detection/detection.hpp"
#include "models/detection/rating_scale.hpp"

namespace ideal {
namespace {

/// The index of a cell's level among those that stand for the ratings.
std::size_t ratingIn(const std::vector<double>& levels, const Cell& cell) {
  return static_cast<std::size_t>(std::ranges::find(levels, cell.level) - levels.begin());
}

Cells outcomesIn(const std::vector<double>& levels, Cells cells) {
  cells = pooled(std::move(cells));
  for (Cell& cell : cells) {
    cell.level = real(ratingIn(levels, cell));
    cell.correct = cell.trials;
  }
  return cells;
}

/// Whether the ROC has a point off its edges for each of d′ and the SD ratio that is free. With fewer, the likelihood
/// has a ridge that runs on for ever, too curved for a profile to follow.
bool ratingsOverlap(const Posterior& posterior) {
  std::array lowest{infinity, infinity};
  std::array highest{-infinity, -infinity};
  for (const Cell& cell : posterior.cells()) {
    const std::size_t stimulus = cell.location == 1 ? 0 : 1;
    lowest[stimulus] = std::min(lowest[stimulus], cell.level);
    highest[stimulus] = std::max(highest[stimulus], cell.level);
  }
  const double innerPoints = std::max(0.0, std::ranges::min(highest) - std::ranges::max(lowest));
  const auto shapesRoc = [](const Posterior::Free& free) { return free.column <= RatingScale::sdRatio; };
  return innerPoints >= real(std::ranges::count_if(posterior.free(), shapesRoc));
}

std::vector<Quantity> criteriaOf(const RatingScale& scale, const Matrix& draws) {
  Matrix edges(draws.rows(), static_cast<Index>(scale.ratings) - 1);
  for (Index row = 0; row < draws.rows(); ++row) {
    const auto found =
        scale.edges(gatherValues<RatingScale::columns>([&](Index column) { return draws(row, column); }));
    edges.row(row) = Eigen::Map<const Vector>(found.data() + 1, edges.cols());
  }
  std::vector<Quantity> criteria;
  for (const auto& edge : edges.colwise()) criteria.push_back(quantityOf(edge));
  return criteria;
}

/// Its cells are the outcomes of each kind of trial: the level is the rating, counted from 0, and all the count is
/// `correct`.
class RatingPosterior : public Posterior {
 public:
  static constexpr std::size_t columns = RatingScale::columns;

  /// `levels` stand for the scale's ratings in the user's cells, which need not use them all.
  RatingPosterior(const RatingScale& scale, std::vector<double> levels, Parameters parameters, Cells cells)
      : Posterior(std::move(parameters), outcomesIn(levels, std::move(cells))),
        scale_(scale),
        levels_(std::move(levels)) {}

  auto curve(const auto& values) const { return scale_.curve(values); }

  std::unique_ptr<Posterior> withData(Cells cells) const override {
    return std::make_unique<CellPosterior<RatingPosterior>>(scale_, levels_, parameters(), std::move(cells));
  }

  std::unique_ptr<Posterior> ofGroup(const ModelSpec& /*settled*/, const Cells& cells) const override {
    requireBothStimuli(cells);
    return withData(cells);
  }

  // The residuals are for each rating, counted from 1: first on trials with the signal, and then on those without.
  std::optional<FitCheck> check(const Matrix& draws, Seed seed) const override {
    const Matrix sample = thinned(draws, checkedDraws);
    const Eigen::ArrayXXd observed = counts();
    const Index ratings = observed.rows();
    Departures departures(sample.rows(), 2 * ratings);
    Rng rng(seed, Purpose::resampling, 1);
    for (Index point = 0; const int location : {1, 2}) {
      const double trials = observed.col(location - 1).sum();
      // A multinomial count is a run of binomial ones, each from the trials that the ratings before it left.
      Array trialsLeft = Array::Constant(sample.rows(), trials);
      Array chanceLeft = Array::Ones(sample.rows());
      for (Index level = 0; level < ratings; ++level, ++point) {
        const Array chances = this->chances(sample, {.level = real(level), .location = location}).min(1);
        const Array expected = trials * chances;
        departures.missed.col(point) = observed(level, location - 1) - expected;
        departures.variances.col(point) += expected * (1 - chances);
        for (Index draw = 0; draw < sample.rows(); ++draw) {
          const double share = chances[draw] / std::max(chanceLeft[draw], chances[draw]);
          const double count = drawCount(trialsLeft[draw], share, 0, rng);
          departures.simulated(draw, point) = count - expected[draw];
          trialsLeft[draw] -= count;
        }
        chanceLeft -= chances;
      }
    }
    return departures.checkAt(Array::LinSpaced(ratings, 1, real(ratings)).replicate(2, 1));
  }

 protected:
  std::vector<Caveat> caveats(const Cells& given, const Approximation& found) const override {
    return sensitivityCaveats(given, found);
  }

  // Ratings have nearly as many parameters as cells, and the best draw leaves a deviance under 1 for each of those.
  bool missesData(const Matrix& draws) const override {
    const Array trials = counts().colwise().sum();
    const double deviance = bestDeviance(*this, draws, [&](const Cell& cell) { return trials[cell.location - 1]; });
    const double freedom = std::max(1.0, real(std::ssize(cells()) - 2 - dimension()));
    return deviance > real(dimension()) + 1.4 * freedom + 6 * std::sqrt(2 * freedom);
  }

  std::vector<Verdict> verdicts(const Approximation& found) const override {
    return ratingsOverlap(*this) ? Posterior::verdicts(found) : verdictOnAll(Status::undetermined);
  }

  void addReport(Findings& findings, const Approximation& found) const override {
    const Matrix sample = thinned(found.draws, drawsForRoc);
    findings.roc = rocOf(sample.col(RatingScale::dprime), sample.col(RatingScale::sdRatio), scale_.separation, counts(),
                         criteriaOf(scale_, sample));
  }

 private:
  /// A row for each rating, and a column for each location.
  Eigen::ArrayXXd counts() const {
    Eigen::ArrayXXd all = Eigen::ArrayXXd::Zero(std::ssize(levels_), 2);
    for (const Cell& cell : cells()) all(static_cast<Index>(cell.level), cell.location - 1) = cell.trials;
    return all;
  }

  RatingScale scale_;
  std::vector<double> levels_;
};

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
  std::vector<double> levels = mapped(checkedLevels(cells), &Cell::level);
  requireBothStimuli(cells);
  require<"tooFewRatings">(levels.size() >= 3, real(levels.size()));
  require<"tooManyRatings">(levels.size() <= RatingScale::mostRatings, real(levels.size()));

  RatingScale scale{.ratings = levels.size(), .firstYes = levels.size() - 1, .separation = separationIn(spec)};
  for (const Cell& cell : pooled(cells)) {
    const bool saysYes = (cell.correct > 0) == (cell.location == 1);
    if (saysYes) scale.firstYes = std::clamp<std::size_t>(ratingIn(levels, cell), 1, scale.firstYes);
  }
  return std::make_unique<CellPosterior<RatingPosterior>>(
      scale, std::move(levels), adjusted(ratingParameters(scale), spec.fix, spec.priors), cells);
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
