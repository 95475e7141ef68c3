#include "observers/disc_observer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ideal {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr Disc cellSize{.slant = DiscGrid::largest.slant / DiscGrid::side,
                        .height = DiscGrid::largest.height / DiscGrid::side};

Array bell(const Array& values, double mean, double sd) { return (-0.5 / (sd * sd) * (values - mean).square()).exp(); }

/// `column` gives the values over slant that go with one value over height.
Plane byColumn(const Array& overHeight, auto column) {
  Plane plane(overHeight.size(), overHeight.size());
  for (Index j = 0; j < plane.cols(); ++j) plane.col(j) = column(overHeight[j]);
  return plane;
}

}  // namespace

Array DiscGrid::slants(Index cells) { return binCentres({0, largest.slant}, cells); }
Array DiscGrid::heights(Index cells) { return binCentres({0, largest.height}, cells); }

Disc DiscGrid::at(Index cell) { return {.slant = slants()[cell % side], .height = heights()[cell / side]}; }

Disc discCasting(double imageHeight, double slant) {
  const double possible = std::min(slant, std::acos(imageHeight / DiscGrid::largest.height) / degree);
  return {.slant = possible, .height = imageHeight / std::cos(possible * degree)};
}

Plane DiscObserver::prior() const {
  const Array overSlant = bell(DiscGrid::slants(), priorMean.slant, priorSd.slant);
  return byColumn(bell(DiscGrid::heights(), priorMean.height, priorSd.height),
                  [&](double density) { return density * overSlant; });
}

Plane DiscObserver::likelihood(double imageHeight) const {
  const Array foreshortening = (degree * DiscGrid::slants()).cos();
  return byColumn(DiscGrid::heights(),
                  [&](double height) { return bell(height * foreshortening, imageHeight, noiseSd); });
}

Array slantMarginal(const Plane& posterior) {
  Array marginal = Array::Zero(posterior.rows());
  for (Index j = 0; j < posterior.cols(); ++j) marginal += posterior.col(j);
  return marginal;
}

Disc meanDisc(const Plane& posterior) {
  const Array heightMarginal = posterior.colwise().sum();
  return {.slant = (DiscGrid::slants() * slantMarginal(posterior)).sum(),
          .height = (DiscGrid::heights() * heightMarginal).sum()};
}

Plane DiscLoss::over(const Array& slantErrors, const Array& heightErrors) const {
  const Array ofSlant = (slantErrors / tolerance.slant).square();
  return byColumn((heightErrors / tolerance.height).square(), [&](double ofHeight) -> Array {
    if (shape == DiscLossShape::squared) return ofSlant + ofHeight;
    return (ofSlant.max(ofHeight) > 1).cast<double>();
  });
}

Plane DiscLoss::risk(const Plane& posterior) const {
  if (shape == DiscLossShape::window)
    return 1 - windowSums(posterior, tolerance.slant / cellSize.slant, tolerance.height / cellSize.height);

  // An expected squared error is the squared distance from the mean, plus what the mean itself would lose.
  const Disc mean = meanDisc(posterior);
  const Plane fromMean = over(DiscGrid::slants() - mean.slant, DiscGrid::heights() - mean.height);
  return fromMean + (fromMean * posterior).sum();
}

Disc leastRiskDisc(const Plane& risk, const Plane& posterior) {
  // Well above the risk's rounding error, and well below any difference that matters.
  constexpr double tieBreak = 1e-7;
  const Plane merit = tieBreak * posterior - risk;
  return DiscGrid::at(argMax(merit.reshaped()));
}

}  // namespace ideal
