#include "lessons/action/best_estimate.hpp"

#include <algorithm>

#include "math/normal.hpp"
#include "math/require.hpp"
#include "observers/least_risk.hpp"

namespace ideal {
namespace {

constexpr double reach = 40;
constexpr Index stepsPerDegree = 10;
constexpr Index centre = static_cast<Index>(reach) * stepsPerDegree;
constexpr Index directions = 2 * centre + 1;

double degrees(Index steps) { return real(steps) / stepsPerDegree; }
double directionAt(Index i) { return degrees(i - centre); }

void validate(const BestEstimateRequest& request) {
  for (const double mean : {request.firstMean, request.secondMean}) requireWithin<"mean">(mean, -reach, reach);
  for (const double sd : {request.firstSd, request.secondSd}) requireWithin<"sd">(sd, 1, reach);
  requireWithin<"secondCurveShare">(request.secondShare, 0, 1);
  if (request.loss != LossShape::drawn) return;
  requireWithin<"numberOfLossPoints">(real(request.points.size()), 2, directions);
  for (const double loss : request.points) requireWithin<"loss">(loss, -1e9, 1e9);
}

double joinedUp(const std::vector<double>& points, double error) {
  const double place = std::clamp((error + reach) / (2 * reach), 0.0, 1.0) * real(points.size() - 1);
  const std::size_t left = std::min(static_cast<std::size_t>(place), points.size() - 2);
  return std::lerp(points[left], points[left + 1], place - real(left));
}

double lossOf(const BestEstimateRequest& request, double error) {
  switch (request.loss) {
    case LossShape::point:
      return error == 0 ? 0 : 1;
    case LossShape::absolute:
      return std::abs(error);
    case LossShape::squared:
      return error * error;
    case LossShape::drawn:
      break;
  }
  return joinedUp(request.points, error);
}

Array bell(double mean, double sd, double share) {
  Array heights(directions);
  for (Index i = 0; i < directions; ++i) heights[i] = share * normalDensity(directionAt(i), mean, sd);
  return heights;
}

double meanOf(const Array& chances) {
  double mean = 0;
  for (Index i = 0; i < directions; ++i) mean += chances[i] * directionAt(i);
  return mean;
}

double medianOf(const Array& chances) {
  Index i = 0;
  double below = chances[0];
  while (below < 0.5) below += chances[++i];
  return directionAt(i);
}

/// A point every half degree is enough to draw.
Curve curveOf(const double* values, double scale = 1) {
  constexpr Index stride = stepsPerDegree / 2;
  constexpr Index points = directions / stride + 1;
  Curve curve{.x = Array(points), .y = Array(points)};
  for (Index i = 0; i < points; ++i) {
    curve.x[i] = directionAt(i * stride);
    curve.y[i] = scale * values[i * stride];
  }
  return curve;
}

}  // namespace

BestEstimate bestEstimate(const BestEstimateRequest& request) {
  validate(request);
  const double firstShare = 1 - request.secondShare;
  const Array first = bell(request.firstMean, request.firstSd, firstShare);
  const Array second = bell(request.secondMean, request.secondSd, request.secondShare);
  const double total = first.sum() + second.sum();
  const Array posterior = (first + second) / total;

  // An error can span the whole range either way, and its loss is worked out only once.
  constexpr Index noError = directions - 1;
  Array losses(2 * noError + 1);
  for (Index i = 0; i < losses.size(); ++i) losses[i] = lossOf(request, degrees(i - noError));
  const Array risks = risksOf(directions, posterior, [&](Index a, Index s) { return losses[noError + a - s]; });
  const Index best = leastRisk(risks);

  const double toDensity = stepsPerDegree / total;
  return {.posterior = curveOf(posterior.data(), stepsPerDegree),
          .first = curveOf(first.data(), toDensity),
          .second = curveOf(second.data(), toDensity),
          .firstPeak = toDensity * firstShare * normalDensity(0, 0, request.firstSd),
          .secondPeak = toDensity * request.secondShare * normalDensity(0, 0, request.secondSd),
          .mode = directionAt(argMax(posterior)),
          .median = medianOf(posterior),
          .mean = meanOf(posterior),
          .loss = curveOf(&losses[noError - centre]),
          .risk = curveOf(risks.data()),
          .estimate = directionAt(best),
          .leastRisk = risks[best],
          .greatestRisk = risks.maxCoeff()};
}

}  // namespace ideal
