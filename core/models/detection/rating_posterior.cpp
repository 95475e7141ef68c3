#include "models/detection/rating_posterior.hpp"

#include "math/drawn_count.hpp"
#include "models/assessment/caveats.hpp"
#include "models/assessment/fit_check.hpp"
#include "models/cell_posterior.hpp"

namespace ideal {
namespace {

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

}  // namespace

RatingPosterior::RatingPosterior(const RatingScale& scale, std::vector<double> levels, Parameters parameters,
                                 Cells cells)
    : SignalDetection(std::move(parameters), outcomesIn(levels, std::move(cells))),
      scale_(scale),
      levels_(std::move(levels)) {}

std::unique_ptr<Posterior> RatingPosterior::of(const RatingScale& scale, std::vector<double> levels,
                                               Parameters parameters, Cells cells) {
  return std::make_unique<CellPosterior<RatingPosterior>>(scale, std::move(levels), std::move(parameters),
                                                          std::move(cells));
}

std::unique_ptr<Posterior> RatingPosterior::withData(Cells cells) const {
  return of(scale_, levels_, parameters(), std::move(cells));
}

std::unique_ptr<Posterior> RatingPosterior::ofGroup(const ModelSpec& /*settled*/, const Cells& cells) const {
  requireBothStimuli(cells);
  return withData(cells);
}

// Ratings have nearly as many parameters as cells, and the best draw leaves a deviance under 1 for each of those.
bool RatingPosterior::missesData(const Matrix& draws) const {
  const Array trials = counts().colwise().sum();
  const double deviance = bestDeviance(*this, draws, [&](const Cell& cell) { return trials[cell.location - 1]; });
  const double freedom = std::max(1.0, real(std::ssize(cells()) - 2 - dimension()));
  return deviance > real(dimension()) + 1.4 * freedom + 6 * std::sqrt(2 * freedom);
}

std::vector<Verdict> RatingPosterior::verdicts(const Approximation& found) const {
  return ratingsOverlap(*this) ? SignalDetection::verdicts(found) : verdictOnAll(Status::undetermined);
}

void RatingPosterior::addReport(Findings& findings, const Approximation& found) const {
  const Matrix sample = thinned(found.draws, drawsForRoc);
  findings.roc = rocOf(sample.col(RatingScale::dprime), sample.col(RatingScale::sdRatio), scale_.separation, counts(),
                       criteriaOf(scale_, sample));
}

// The residuals are for each rating, counted from 1: first on trials with the signal, and then on those without.
std::optional<FitCheck> RatingPosterior::check(const Matrix& draws, Seed seed) const {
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

}  // namespace ideal
