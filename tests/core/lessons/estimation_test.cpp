#include <numbers>

#include "lessons/estimation/cue_experiments.hpp"
#include "lessons/estimation/disc_judgement.hpp"
#include "observers/lightness_observer.hpp"
#include "support.hpp"

namespace ideal {
namespace {

constexpr Disc cell{.slant = 90.0 / 256, .height = 3.0 / 256};
constexpr DiscObserver discObserver{
    .priorMean = {.slant = 45, .height = 1}, .priorSd = {.slant = 25, .height = 0.5}, .noiseSd = 0.06};
constexpr CueObserver cueObserver{.textureSd = 8, .stereoSd = 5, .prior = {.mean = 30, .sd = 6}};
constexpr SlantCues inConflict{.texture = 55, .stereo = 45};

DiscRequest discRequest(DiscLossShape shape, Disc tolerance, int mapSide = 16) {
  return {.observer = discObserver,
          .loss = {.shape = shape, .tolerance = tolerance},
          .imageHeight = 0.5,
          .slant = 60,
          .upTo = DiscStep::risk,
          .mapSide = mapSide};
}

/// At one slant the model is linear in height, so the best height and the integral over heights have closed forms.
struct AtSlant {
  double profile;
  double marginal;
  double height;
};

AtSlant atSlant(double slant) {
  const double c = std::cos(slant * std::numbers::pi / 180);
  const double variance = 0.06 * 0.06 + 0.25 * c * c;
  const double profile = std::exp(-0.5 * (std::pow((slant - 45) / 25, 2) + std::pow(0.5 - c, 2) / variance));
  return {.profile = profile, .marginal = profile / std::sqrt(variance), .height = 1 + 0.25 * c * (0.5 - c) / variance};
}

double slantWithHighest(double AtSlant::* score) {
  const Array slants = Array::LinSpaced(9001, 0, 90);
  return slants[argMax(slants.unaryExpr([=](double slant) { return atSlant(slant).*score; }))];
}

}  // namespace

TEST_CASE("estimation: a point loss gives the joint mode") {
  const auto judged = judgeDisc(discRequest(DiscLossShape::window, {.slant = 0.1, .height = 0.005}));
  CHECK(judged.estimate.slant == judged.mode.slant);
  CHECK(judged.estimate.height == judged.mode.height);
  // The ridge climbs one cell of height in about two of slant, so the best cell may be that far along it.
  const double slant = slantWithHighest(&AtSlant::profile);
  CHECK_THAT(judged.estimate.slant, WithinAbs(slant, 2 * cell.slant));
  CHECK_THAT(judged.estimate.height, WithinAbs(atSlant(slant).height, cell.height));
}

TEST_CASE("estimation: squared error gives the mean, whatever the tolerances") {
  const Disc tolerance = GENERATE(Disc{.slant = 1, .height = 1.5}, Disc{.slant = 30, .height = 0.01});
  double mass = 0;
  Disc sum{};
  for (const double slant : Array::LinSpaced(900, 0.05, 89.95)) {
    const AtSlant at = atSlant(slant);
    mass += at.marginal;
    sum = {.slant = sum.slant + at.marginal * slant, .height = sum.height + at.marginal * at.height};
  }
  const Disc estimate = judgeDisc(discRequest(DiscLossShape::squared, tolerance)).estimate;
  CHECK_THAT(estimate.slant, WithinAbs(sum.slant / mass, cell.slant));
  CHECK_THAT(estimate.height, WithinAbs(sum.height / mass, cell.height));
}

TEST_CASE("estimation: a loss wide in height and narrow in slant gives the mode of the marginal") {
  const auto judged = judgeDisc(discRequest(DiscLossShape::window, {.slant = 0.1, .height = 3}));
  CHECK(judged.estimate.slant == judged.marginalMode);
  CHECK_THAT(judged.estimate.slant, WithinAbs(slantWithHighest(&AtSlant::marginal), cell.slant / 2));
  CHECK(judged.estimate.slant > judged.mode.slant + 5);
  // Every height is then as good as another, and the most probable is chosen.
  CHECK_THAT(judged.estimate.height, WithinAbs(atSlant(judged.estimate.slant).height, cell.height));
}

TEST_CASE("estimation: the risk is the posterior convolved with the loss, out to the grid's corners") {
  const auto request = discRequest(GENERATE(DiscLossShape::window, DiscLossShape::squared),
                                   {.slant = 20.5 * cell.slant, .height = 50.5 * cell.height}, 256);
  const auto judged = judgeDisc(request);
  for (const Index at : {0, 255, 40 * 256 + 3, 80 * 256 + 160, 256 * 256 - 1}) {
    const Disc estimate = DiscGrid::at(at);
    const Plane losses = request.loss.over(judged.slants - estimate.slant, judged.heights - estimate.height);
    CHECK_THAT(judged.risk[at], WithinRel((losses.reshaped() * judged.posterior).sum(), 1e-10));
  }
}

TEST_CASE("estimation: a window counts the part of a cell that it covers") {
  const Plane sums = windowSums(Plane::Ones(5, 4), 1.25, 0.1);
  CHECK_THAT(sums(2, 1), WithinRel(2.5 * 0.2, 1e-12));
  CHECK_THAT(sums(0, 3), WithinRel(1.75 * 0.2, 1e-12));
}

TEST_CASE("estimation: the sharpest conflict between prior and image still has a posterior") {
  auto request = discRequest(DiscLossShape::window, {.slant = 5, .height = 0.5});
  request.observer = {.priorMean = {.slant = 90, .height = 0}, .priorSd = {.slant = 5, .height = 0.1}, .noiseSd = 0.02};
  request.imageHeight = 2;
  CHECK(judgeDisc(request).posterior.allFinite());
  request.mapSide = 100;
  CHECK_THROWS_WITH(judgeDisc(request), ContainsSubstring("mapSideNotDivisor(256"));
}

TEST_CASE("estimation: simulated estimates follow the response distribution, which is narrower than the posterior") {
  constexpr int trials = 20'000;
  Rng rng(1, Purpose::simulation);
  Array estimates(trials);
  for (double& estimate : estimates) estimate = cueObserver.posterior(cueObserver.see(inConflict, rng)).mean;
  const auto [mean, sd] = cueObserver.responses(inConflict);
  CHECK_THAT(estimates.mean(), withinError(mean, sd / std::sqrt(trials)));
  CHECK_THAT(std::sqrt((estimates - mean).square().mean()), withinError(sd, sd / std::sqrt(2 * trials)));
  CHECK(sd < cueObserver.posterior(inConflict).sd);
}

TEST_CASE("estimation: an observer with a prior compares surfaces as the prediction without one says") {
  constexpr int trials = 2000;
  const auto comparisons = compareSlants(
      {.observer = cueObserver, .shown = inConflict, .trials = trials, .plannedTrials = trials, .seed = 1});
  // The outermost levels have too few errors for a normal approximation.
  for (Index c = 2; c < 8; ++c) {
    const double chance = comparisons.predicted.chanceMoreSlanted(comparisons.simulated.x[c]);
    CHECK_THAT(comparisons.simulated.y[c], withinBinomialError(chance, trials));
  }
}

TEST_CASE("estimation: errors about paint and light have the spread and correlation that the observer believes") {
  constexpr int trials = 20'000;
  constexpr Cue paintPrior{.mean = 0, .sd = 1};
  constexpr Cue lightPrior{.mean = 0, .sd = 1.5};
  Rng rng(1, Purpose::simulation);
  Array ofPaint(trials);
  Array ofLight(trials);
  PaintAndLight belief{};
  for (Index t = 0; t < trials; ++t) {
    const double paint = paintPrior.sd * rng.normal();
    const double light = lightPrior.sd * rng.normal();
    const Cue patch{.mean = paint + light + 0.3 * rng.normal(), .sd = 0.3};
    const Cue surround{.mean = light + 0.6 * rng.normal(), .sd = 0.6};
    belief = afterSeeingPatch(patch, paintPrior, combined(lightPrior, surround));
    ofPaint[t] = (paint - belief.paint.mean) / belief.paint.sd;
    ofLight[t] = (light - belief.light.mean) / belief.light.sd;
  }
  CHECK_THAT(ofPaint.square().mean(), withinError(1, std::sqrt(2.0 / trials)));
  CHECK_THAT(ofLight.square().mean(), withinError(1, std::sqrt(2.0 / trials)));
  const double r = belief.correlation;
  CHECK_THAT((ofPaint * ofLight).mean(), withinError(r, std::sqrt((1 + r * r) / trials)));
}

}  // namespace ideal
