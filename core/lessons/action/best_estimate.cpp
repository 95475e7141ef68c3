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

double inDegrees(Index steps) { return real(steps) / stepsPerDegree; }
double directionAt(Index i) { return inDegrees(i - centre); }
Array allDirections() {
  return Array::NullaryExpr(directions, [](Index i) { return directionAt(i); });
}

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
  if (request.loss == LossShape::point) return error == 0 ? 0 : 1;
  if (request.loss == LossShape::absolute) return std::abs(error);
  if (request.loss == LossShape::squared) return error * error;
  return joinedUp(request.points, error);
}

Array bell(double mean, double sd, double share) {
  return Array::NullaryExpr(directions, [&](Index i) { return share * normalDensity(directionAt(i), mean, sd); });
}

double medianOf(const Array& chances) {
  Index i = 0;
  double below = chances[0];
  while (below < 0.5) below += chances[++i];
  return directionAt(i);
}

/// A point every half degree is enough to draw.
Curve curveOf(const Array& values, double scale = 1) {
  const auto drawn = Eigen::seq(0, directions - 1, stepsPerDegree / 2);
  return {.x = allDirections()(drawn), .y = scale * values(drawn)};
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
  for (Index i = 0; i < losses.size(); ++i) losses[i] = lossOf(request, inDegrees(i - noError));
  const Array risks = risksOf(directions, posterior, [&](Index a, Index s) { return losses[noError + a - s]; });
  const Index best = leastRisk(risks);

  const double toDensity = stepsPerDegree / total;
  return {.posterior = curveOf(posterior, stepsPerDegree),
          .first = curveOf(first, toDensity),
          .second = curveOf(second, toDensity),
          .firstPeak = toDensity * firstShare * normalDensity(0, 0, request.firstSd),
          .secondPeak = toDensity * request.secondShare * normalDensity(0, 0, request.secondSd),
          .mode = directionAt(argMax(posterior)),
          .median = medianOf(posterior),
          .mean = (posterior * allDirections()).sum(),
          .loss = curveOf(losses.segment(noError - centre, directions)),
          .risk = curveOf(risks),
          .estimate = directionAt(best),
          .leastRisk = risks[best],
          .greatestRisk = risks.maxCoeff()};
}

}  // namespace ideal
