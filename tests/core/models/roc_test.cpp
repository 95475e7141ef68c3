#include <boost/math/special_functions/beta.hpp>

#include "curves.hpp"

namespace ideal {
namespace {

FitResult fitDetection(double hits, double falseAlarms, double trials) {
  return fit({.model = "detection",
              .cells = {{.level = 1, .correct = hits, .trials = trials, .location = 1},
                        {.level = 0, .correct = trials - falseAlarms, .trials = trials, .location = 2}},
              .include = {Extra::draws}});
}

struct Rater {
  double dprime = 1.2;
  double sdRatio = 1.3;
  std::vector<double> criteria{-0.9, -0.3, 0.1, 0.8};
  std::size_t firstYes = 3;

  double chance(std::size_t rating, int location) const {
    const auto below = [&](double edge) {
      return reference::normalCdf(location == 1 ? (edge - dprime / 2) / sdRatio : edge + dprime / 2);
    };
    return (rating < criteria.size() ? below(criteria[rating]) : 1) - (rating > 0 ? below(criteria[rating - 1]) : 0);
  }

  /// The counts nearest to the expected ones, with ratings from 1.
  Cells cells(double trials) const {
    Cells found;
    for (std::size_t rating = 0; rating <= criteria.size(); ++rating) {
      for (const int location : {1, 2}) {
        const double count = std::round(trials * chance(rating, location));
        const bool correct = (rating >= firstYes) == (location == 1);
        found.push_back(
            {.level = real(rating + 1), .correct = correct ? count : 0, .trials = count, .location = location});
      }
    }
    return found;
  }
};

}  // namespace

TEST_CASE("detection model: both rates have beta posteriors, even at 0 and 1") {
  const auto [hits, falseAlarms] = GENERATE(table<double, double>({{15, 4}, {20, 0}, {3, 12}, {20, 20}}));
  const FitResult result = fitDetection(hits, falseAlarms, 20);
  const auto draws = present(result.draws);
  const Array& dprime = draws[0].second;
  const Array& criterion = draws[1].second;
  const double effective =
      std::min(present(estimateOf(result, "dprime").essBulk), present(estimateOf(result, "criterion").essBulk));
  for (const auto& [yeses, sign] : {std::pair(hits, 0.5), std::pair(falseAlarms, -0.5)}) {
    for (const double share : {0.025, 0.5, 0.975}) {
      const double z = reference::normalQuantile(boost::math::ibeta_inv(yeses + 1, 21 - yeses, share));
      CHECK_THAT((sign * dprime - criterion < z).cast<double>().mean(), withinBinomialError(share, effective));
    }
  }
  const auto logEvidence = [](double yeses) { return std::log(boost::math::beta(yeses + 1, 21 - yeses)); };
  CHECK_THAT(present(result.logEvidence), withinError(logEvidence(hits) + logEvidence(falseAlarms), 0.03));
}

TEST_CASE("detection model: with no mistakes d′ is only bounded, and one kind of trial is refused") {
  CHECK(estimateOf(fitDetection(20, 0, 20), "dprime").status == Status::above);
  CHECK(hasCaveat(fitDetection(20, 20, 20), Caveat::singleResponse));
  CHECK_THROWS_WITH(fit({.model = "detection", .cells = {{.level = 1, .correct = 3, .trials = 5, .location = 1}}}),
                    ContainsSubstring("signalAlwaysShown"));
}

TEST_CASE("detection model: the ROC has the observed point, and its area is Φ(d′/√2)") {
  const FitResult result = fitDetection(15, 4, 20);
  const RocReport roc = present(result.roc);
  CHECK_THAT(roc.observed.x[0], WithinAbs(0.2, 1e-12));
  CHECK_THAT(roc.observed.y[0], WithinAbs(0.75, 1e-12));
  const double dprime = estimateOf(result, "dprime").median;
  CHECK_THAT(roc.area.median, WithinAbs(reference::normalCdf(dprime / std::numbers::sqrt2), 1e-3));
}

TEST_CASE("rating model: d′'s posterior agrees with quadrature") {
  const Cells cells = Rater{}.cells(40);
  const auto joint = [&](double dprime) {
    double sum = reference::logNormalDensity(dprime / std::numbers::sqrt2) - std::log(std::numbers::sqrt2);
    for (const Cell& cell : cells) {
      const auto rating = static_cast<std::size_t>(cell.level - 1);
      sum += cell.trials * std::log(Rater{.dprime = dprime}.chance(rating, cell.location));
    }
    return std::exp(sum);
  };
  const double evidence = reference::integral(joint, -2, 5);
  const double mean = reference::integral([&](double x) { return x * joint(x); }, -2, 5) / evidence;
  const FitResult result =
      fit({.model = "rating",
           .cells = cells,
           .fix = {{"sdRatio", 1.3}, {"criterion", 0.1}, {"gap2", 0.6}, {"gap3", 0.4}, {"gap4", 0.7}}});
  const Estimate dprime = estimateOf(result, "dprime");
  CHECK_THAT(dprime.mean, withinError(mean, present(dprime.mcse)));
  CHECK_THAT(present(result.logEvidence), withinError(std::log(evidence), 0.03));
}

TEST_CASE("rating model: a rater is recovered, with the criteria, the ROC and its area") {
  const Rater rater =
      GENERATE(Rater{}, Rater{.criteria = {-0.5, 0.6}, .firstYes = 1},
               Rater{.criteria = {-1.5, -1.2, -0.9, -0.6, -0.3, 0, 0.3, 0.6, 0.9, 1.2, 1.5}, .firstYes = 6});
  const FitResult result = fit({.model = "rating", .cells = rater.cells(5000)});
  CHECK(result.caveats.empty());
  for (const auto& [name, estimate] : result.parameters) CHECK(estimate.status == Status::estimate);
  CHECK_THAT(rater.dprime, withinPosterior(estimateOf(result, "dprime")));
  CHECK_THAT(rater.sdRatio, withinPosterior(estimateOf(result, "sdRatio")));

  // The counts have no noise, so every interval must hold the truth.
  const auto holds = [](Interval interval, double truth) { return interval[0] < truth && truth < interval[1]; };
  const auto hitRate = [&](double z) { return reference::normalCdf((rater.dprime + z) / rater.sdRatio); };
  const RocReport roc = present(result.roc);
  REQUIRE(roc.criteria.size() == rater.criteria.size());
  for (std::size_t i = 0; i < roc.criteria.size(); ++i) {
    CHECK(holds(roc.criteria[i].eti, rater.criteria[i]));
    const auto fromStrictest = static_cast<Index>(roc.criteria.size() - 1 - i);
    const double z = -rater.criteria[i] - rater.dprime / 2;
    CHECK_THAT(roc.observed.x[fromStrictest], WithinAbs(reference::normalCdf(z), 2e-3));
    CHECK_THAT(roc.observed.y[fromStrictest], WithinAbs(hitRate(z), 2e-3));
  }
  for (Index i = 0; i < roc.curve.x.size(); ++i)
    CHECK(holds({roc.curve.low[i], roc.curve.high[i]}, hitRate(reference::normalQuantile(roc.curve.x[i]))));
  const auto strip = [&](double z) { return hitRate(z) * std::exp(reference::logNormalDensity(z)); };
  CHECK(holds(roc.area.eti, reference::integral(strip, -8, 8)));
}

TEST_CASE("rating model: ratings that never overlap give no estimate of d′, and two ratings are refused") {
  const Rater perfect{.dprime = 12, .sdRatio = 1, .criteria = {-6, 0, 6}, .firstYes = 2};
  CHECK(estimateOf(fit({.model = "rating", .cells = perfect.cells(40)}), "dprime").status != Status::estimate);
  CHECK_THROWS_WITH(fit({.model = "rating", .cells = Rater{.criteria = {0}, .firstYes = 1}.cells(40)}),
                    ContainsSubstring("tooFewRatings"));
}

}  // namespace ideal
