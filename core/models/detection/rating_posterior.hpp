#pragma once

#include "models/detection/detection.hpp"
#include "models/detection/rating_scale.hpp"

namespace ideal {

/// The place of a cell's level among those that stand for the ratings.
inline std::size_t ratingIn(const std::vector<double>& levels, const Cell& cell) {
  return static_cast<std::size_t>(std::ranges::find(levels, cell.level) - levels.begin());
}

/// Its cells are the outcomes of each kind of trial: the level is the rating, counted from 0, and all the count is
/// `correct`.
class RatingPosterior : public SignalDetection {
 public:
  static constexpr std::size_t columns = RatingScale::columns;

  /// `levels` stand for the scale's ratings in the user's cells, which need not use them all.
  RatingPosterior(const RatingScale& scale, std::vector<double> levels, Parameters parameters, Cells cells);
  /// The same, with its likelihood.
  static std::unique_ptr<Posterior> of(const RatingScale& scale, std::vector<double> levels, Parameters parameters,
                                       Cells cells);

  auto curve(const auto& values) const { return scale_.curve(values); }

  std::unique_ptr<Posterior> withData(Cells cells) const override;
  std::unique_ptr<Posterior> ofGroup(const ModelSpec& settled, const Cells& cells) const override;
  std::optional<FitCheck> check(const Matrix& draws, Seed seed) const override;

 protected:
  bool missesData(const Matrix& draws) const override;
  std::vector<Verdict> verdicts(const Approximation& found) const override;
  void addReport(Findings& findings, const Approximation& found) const override;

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

}  // namespace ideal
