#include "analysis/fit/roc_report.hpp"

#include "analysis/fit/bands.hpp"
#include "models/cell_posterior.hpp"

namespace ideal {
namespace {

Curve observedRates(const Cells& cells, const RatingScale* scale) {
  const auto ratings = static_cast<Index>(scale != nullptr ? scale->ratings : 2);
  Eigen::ArrayXXd counts = Eigen::ArrayXXd::Zero(ratings, 2);
  for (const Cell& cell : cells) {
    auto ofStimulus = counts.col(cell.location - 1);
    const Index rightAnswer = cell.location == 1 ? 1 : 0;
    ofStimulus[scale != nullptr ? static_cast<Index>(cell.level) : rightAnswer] += cell.correct;
    ofStimulus[1 - rightAnswer] += cell.trials - cell.correct;
  }
  const auto atOrAbove = [&](Index stimulus) {
    const auto column = counts.col(stimulus);
    return Array(Array::NullaryExpr(ratings - 1, [&](Index i) { return column.tail(i + 1).sum() / column.sum(); }));
  };
  return {.x = atOrAbove(1), .y = atOrAbove(0)};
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

RocReport rocOf(const Posterior& posterior, const RatingScale* scale, const Matrix& draws) {
  const Matrix sample = thinned(draws, 20'000);
  const double separation = posterior.reading().separation;
  const Array distance = separation * posterior.valuesNamed(sample, "dprime");
  const Array ratio = scale != nullptr ? posterior.valuesNamed(sample, "sdRatio") : Array::Ones(sample.rows());
  const Array da = distance / ((1 + ratio.square()) / 2).sqrt();

  const Array zs = Array::LinSpaced(49, -4, 4);
  const Matrix few = thinned((Matrix(sample.rows(), 2) << distance, ratio).finished(), 1000);
  Band curve = bandOver(zs.unaryExpr(&normalCdf));
  for (Index i = 0; i < zs.size(); ++i) {
    const Array hitZs = sorted((few.col(0).array() + zs[i]) / few.col(1).array());
    setQuantiles(curve, i, [&](double p) { return normalCdf(quantile(hitZs, p)); });
  }
  return {.curve = curve,
          .observed = observedRates(posterior.cells(), scale),
          .area = quantityOf((da / std::numbers::sqrt2).unaryExpr(&normalCdf)),
          .da = quantityOf(da / separation),
          .criteria = scale != nullptr ? criteriaOf(*scale, sample)
                                       : std::vector{quantityOf(posterior.valuesNamed(sample, "criterion"))},
          .twoIntervals = separation > 1};
}

}  // namespace ideal
