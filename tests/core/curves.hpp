// Psychometric curves written plainly, and data made from them.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "models/psychometric/psychometric.hpp"
#include "models/psychometric/psychometric_curve.hpp"
#include "support.hpp"

namespace ideal {

struct PlainCurve {
  Sigmoid sigmoid = Sigmoid::normal;
  bool logAxis = false;
  double threshold = 4;
  /// Negative for a falling curve.
  double width = 4;
  double floor = 0.5;
  double ceiling = 0.98;

  double share(double z) const {
    if (sigmoid == Sigmoid::normal) return reference::normalCdf(2 * 1.6448536269514722 * z);
    if (sigmoid == Sigmoid::logistic) return 1 / (1 + std::pow(19, -2 * z));
    return 1 - std::pow(2, -std::pow(std::log(0.05) / std::log(0.95), z));
  }

  double operator()(double level) const {
    return floor + (ceiling - floor) * share((logAxis ? std::log10(level / threshold) : level - threshold) / width);
  }
};

inline std::vector<double> oneToSeven() { return {1, 2, 3, 4, 5, 6, 7}; }

/// A block at each level, with the count nearest to the expected one.
inline Cells expectedBlocks(const auto& curve, double trials, const std::vector<double>& levels = oneToSeven()) {
  Cells blocks;
  for (const double level : levels)
    blocks.push_back({.level = level, .correct = std::round(trials * curve(level)), .trials = trials});
  return blocks;
}

/// Blocks drawn from Pólya's urn, whose counts are beta-binomial.
inline Cells drawnBlocks(const PlainCurve& curve, int repeats, int trials, double overdispersion, Seed seed) {
  const double spread = 1 / (1 / (overdispersion * overdispersion) - 1);
  Rng rng(seed, Purpose::simulation);
  Cells blocks;
  for (const double level : oneToSeven()) {
    const double chance = curve(level);
    for (int repeat = 0; repeat < repeats; ++repeat) {
      Cell block{.level = level};
      for (; block.trials < trials; ++block.trials)
        block.correct += rng.bernoulli((chance + block.correct * spread) / (1 + block.trials * spread)) ? 1 : 0;
      blocks.push_back(block);
    }
  }
  return blocks;
}

/// Of a sequence of trials, so without the binomial coefficient.
inline double logBetaBinomial(double correct, double trials, double chance, double overdispersion) {
  const double total = 1 / (overdispersion * overdispersion) - 1;
  const auto logBeta = [](double a, double b) { return std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b); };
  return logBeta(total * chance + correct, total * (1 - chance) + trials - correct) -
         logBeta(total * chance, total * (1 - chance));
}

inline FitResult fitCurve(Cells cells, ModelOptions curve = {.task = "2afc"}, Named<double> fix = {},
                          Named<std::string> priors = {}) {
  return fit({.model = "psychometric",
              .cells = std::move(cells),
              .fix = std::move(fix),
              .priors = std::move(priors),
              .curve = std::move(curve),
              .include = {Extra::check}});
}

inline bool hasCaveat(const FitResult& result, Caveat caveat) { return std::ranges::count(result.caveats, caveat) > 0; }

inline auto withinPosterior(const Estimate& estimate) { return withinError(estimate.mean, estimate.sd); }

inline std::unique_ptr<Posterior> curveOf(const ModelOptions& options, const Cells& blocks,
                                          const Named<double>& fixed = {}) {
  return posteriorOf({.model = "psychometric", .fix = fixed, .curve = options}, blocks);
}

}  // namespace ideal
