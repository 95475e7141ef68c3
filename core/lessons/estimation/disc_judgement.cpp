#include "lessons/estimation/disc_judgement.hpp"

#include "math/require.hpp"

namespace ideal {
namespace {

void requireDisc(const Message& name, Disc disc, Disc least, Disc most) {
  requireWithin(message<"forSlant">(name), disc.slant, least.slant, most.slant);
  requireWithin(message<"forHeight">(name), disc.height, least.height, most.height);
}

/// Within these limits every curve spans a few cells, and likelihood times prior can't underflow everywhere.
void validate(const DiscRequest& request) {
  constexpr Disc vast{.slant = 1e6, .height = 1e6};
  requireDisc(message<"priorMean">(), request.observer.priorMean, {.slant = 0, .height = 0}, DiscGrid::largest);
  requireDisc(message<"priorSd">(), request.observer.priorSd, {.slant = 5, .height = 0.1}, vast);
  requireDisc(message<"tolerance">(), request.loss.tolerance, {.slant = 0.01, .height = 0.001}, vast);
  requireWithin<"noiseSd">(request.observer.noiseSd, 0.02, 10);
  requireWithin<"imageHeight">(request.imageHeight, 0.1, 2);
  requireWithin<"slant">(request.slant, 0, DiscGrid::largest.slant);
  require<"mapSideNotDivisor">(request.mapSide > 0 && DiscGrid::side % request.mapSide == 0, real(DiscGrid::side),
                               real(request.mapSide));
}

Array averagedDown(const Plane& plane, Index side) {
  const Index block = plane.rows() / side;
  Array map = Array::Zero(side * side);
  for (Index j = 0; j < plane.cols(); ++j) {
    double* const row = &map[j / block * side];
    for (Index offset = 0; offset < block; ++offset)
      for (Index i = 0; i < side; ++i) row[i] += plane(i * block + offset, j);
  }
  return map / real(block * block);
}

}  // namespace

DiscJudgement judgeDisc(const DiscRequest& request) {
  validate(request);
  const auto& [observer, loss, imageHeight, slant, upTo, mapSide] = request;
  const Plane likelihood = observer.likelihood(imageHeight);
  const Plane prior = observer.prior();
  Plane posterior = likelihood * prior;
  posterior *= 1 / posterior.sum();
  const Plane risk = loss.risk(posterior);

  const Array marginal = slantMarginal(posterior);
  const Array slants = DiscGrid::slants(mapSide);
  const Array heights = DiscGrid::heights(mapSide);
  const Array slantErrors = slants - DiscGrid::largest.slant / 2;
  const Array heightErrors = heights - DiscGrid::largest.height / 2;
  const auto map = [&](const Plane& plane, DiscStep step) {
    return step <= request.upTo ? averagedDown(plane, request.mapSide) : Array();
  };
  return {.candidate = discCasting(imageHeight, slant),
          .mode = DiscGrid::at(argMax(posterior.reshaped())),
          .mean = meanDisc(posterior),
          .estimate = leastRiskDisc(risk, posterior),
          .leastRisk = risk.minCoeff(),
          .marginal = {.x = DiscGrid::slants(), .y = marginal / marginal.maxCoeff()},
          .marginalMode = DiscGrid::slants()[argMax(marginal)],
          .slants = slants,
          .heights = heights,
          .slantErrors = slantErrors,
          .heightErrors = heightErrors,
          .likelihood = map(likelihood, DiscStep::likelihood),
          .prior = map(prior, DiscStep::posterior),
          .posterior = map(posterior, DiscStep::posterior),
          .loss = upTo == DiscStep::risk ? Array(loss.over(slantErrors, heightErrors).reshaped()) : Array(),
          .risk = map(risk, DiscStep::risk)};
}

}  // namespace ideal
