#include "models/detection/roc_report.hpp"

#include <numbers>

#include "math/normal.hpp"

namespace ideal {
namespace {

Curve observedRates(const Eigen::ArrayXXd& counts) {
  const auto atOrAbove = [&](Index stimulus) {
    const auto column = counts.col(stimulus);
    return Array(
        Array::NullaryExpr(counts.rows() - 1, [&](Index i) { return column.tail(i + 1).sum() / column.sum(); }));
  };
  return {.x = atOrAbove(1), .y = atOrAbove(0)};
}

}  // namespace

RocReport rocOf(const Array& dprime, const Array& sdRatio, double separation, const Eigen::ArrayXXd& counts,
                std::vector<Quantity> criteria) {
  const Array distance = separation * dprime;
  const Array da = distance / ((1 + sdRatio.square()) / 2).sqrt();

  const Array zs = Array::LinSpaced(49, -4, 4);
  const Matrix few = thinned((Matrix(distance.size(), 2) << distance, sdRatio).finished(), 1000);
  Band curve = bandOver(zs.unaryExpr(&normalCdf));
  for (Index i = 0; i < zs.size(); ++i) {
    const Array hitZs = sorted((few.col(0).array() + zs[i]) / few.col(1).array());
    setQuantiles(curve, i, [&](double p) { return normalCdf(quantile(hitZs, p)); });
  }
  return {.curve = curve,
          .observed = observedRates(counts),
          .area = quantityOf((da / std::numbers::sqrt2).unaryExpr(&normalCdf)),
          .da = quantityOf(da / separation),
          .criteria = std::move(criteria),
          .twoIntervals = separation > 1};
}

}  // namespace ideal
