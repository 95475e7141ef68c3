#include "analysis/groups/contrast.hpp"

#include "support.hpp"

namespace ideal {
namespace {

constexpr int drawCount = 10'000;
constexpr double pairs = 40'000;

/// Evenly spaced quantiles, in order, so that pairing two sets by row would hide their spread.
std::vector<double> normalQuantiles(double mean, double sd) {
  std::vector<double> draws(drawCount);
  for (int i = 0; double& draw : draws) draw = mean + sd * reference::normalQuantile((i++ + 0.5) / drawCount);
  return draws;
}

}  // namespace

TEST_CASE("contrast: the difference of two separate normals has the sum of their variances") {
  const Contrast found = contrast({.first = normalQuantiles(6, 3), .second = normalQuantiles(1, 4)});
  const auto share = [](double difference) { return reference::normalCdf((difference - 5) / 5); };
  CHECK_THAT(share(found.difference.median), withinBinomialError(0.5, pairs));
  CHECK_THAT(share(found.difference.eti[0]), withinBinomialError(0.025, pairs));
  CHECK_THAT(share(found.difference.eti[1]), withinBinomialError(0.975, pairs));
  CHECK_THAT(found.chanceGreater, withinBinomialError(1 - share(0), pairs));
  CHECK_FALSE(found.ratio);
}

TEST_CASE("contrast: the ratio of two lognormals is lognormal") {
  SeparateDraws draws{.first = normalQuantiles(1, 0.3), .second = normalQuantiles(0, 0.4)};
  for (auto* side : {&draws.first, &draws.second}) {
    for (double& draw : *side) draw = std::exp(draw);
  }
  const Quantity ratio = present(contrast(draws).ratio);
  const auto share = [](double value) { return reference::normalCdf((std::log(value) - 1) / 0.5); };
  CHECK_THAT(share(ratio.median), withinBinomialError(0.5, pairs));
  CHECK_THAT(share(ratio.eti[1]), withinBinomialError(0.975, pairs));
}

TEST_CASE("contrast: a side with no draws is refused") {
  CHECK_THROWS_WITH(contrast({.first = {1}, .second = {}}), ContainsSubstring("contrastWithoutDraws"));
}

}  // namespace ideal
