#include "diagnostics/pareto.hpp"

#include <algorithm>
#include <cmath>

#include "diagnostics/summary.hpp"
#include "math/batch.hpp"

namespace ideal {
namespace {

constexpr Index fewestValuesInTail = 5;

struct GeneralisedPareto {
  double shape;
  double scale;

  double quantile(double probability) const {
    const double exponential = -std::log1p(-probability);
    return scale * (shape == 0 ? exponential : std::expm1(shape * exponential) / shape);
  }
};

/// Zhang and Stephens (2009): the posterior mean of θ = −shape / scale, over a grid. `excesses` increase.
GeneralisedPareto fittedPareto(const Array& excesses) {
  const Index count = excesses.size();
  const double n = real(count);
  const auto shapeAt = [&](double theta) { return logarithms(1 - theta * excesses).mean(); };
  const Index points = 30 + static_cast<Index>(std::sqrt(n));
  const double quartile = excesses[(count + 2) / 4 - 1];
  Array thetas(points);
  Array profile(points);
  for (Index i = 0; i < points; ++i) {
    thetas[i] = 1 / excesses[count - 1] + (1 - std::sqrt(real(points) / (real(i) + 0.5))) / (3 * quartile);
    const double shape = shapeAt(thetas[i]);
    profile[i] = n * (std::log(-thetas[i] / shape) - shape - 1);
  }
  const Array weights = exponentials(profile - profile.maxCoeff());
  const double theta = dot(weights, thetas) / weights.sum();
  const double shape = shapeAt(theta);
  // The paper's prior, worth ten draws, pulls the shape towards 1/2.
  return {.shape = (n * shape + 5) / (n + 10), .scale = -shape / theta};
}

/// The largest weights in increasing order, after the one weight that marks where they begin.
Array tailAfterCutoff(Array weights) {
  const double draws = real(weights.size());
  const auto length = static_cast<Index>(std::ceil(std::min(draws / 5, 3 * std::sqrt(draws))));
  const std::span all(weights.data(), static_cast<std::size_t>(weights.size()));
  std::ranges::nth_element(all, all.end() - length - 1);
  const Array largest = sorted(weights.tail(length + 1));
  return largest.tail((largest > largest[0]).count() + 1);
}

}  // namespace

HeldOutPoint heldOutPoint(const Array& logLikelihoods) {
  if (logLikelihoods.size() == 0 || logLikelihoods.hasNaN())
    return {.logPrediction = NAN, .logMeanLikelihood = NAN, .paretoK = infinity};
  const double least = logLikelihoods.minCoeff();
  const double most = logLikelihoods.maxCoeff();
  if (least == most) return {.logPrediction = least, .logMeanLikelihood = least, .paretoK = 0};
  const double logMean = most == infinity ? most : most + std::log(exponentials(logLikelihoods - most).mean());
  if (least == -infinity) return {.logPrediction = least, .logMeanLikelihood = logMean, .paretoK = infinity};

  // A draw's weight is the inverse of its likelihood, scaled so that the largest is 1.
  const Array weights = exponentials(least - logLikelihoods);
  const double draws = real(weights.size());
  const double rawSum = weights.sum();
  // Where no tail can be fitted, k comes from the largest weight's share of the sum, which is about draws^(k − 1).
  HeldOutPoint point{.logPrediction = least + std::log(draws / rawSum),
                     .logMeanLikelihood = logMean,
                     .paretoK = 1 - std::log(rawSum) / std::log(draws)};

  const Array largest = tailAfterCutoff(weights);
  const double cutoff = largest[0];
  const Array tail = largest.tail(largest.size() - 1);
  if ((tail > largest.head(tail.size())).count() < fewestValuesInTail) return point;
  const GeneralisedPareto pareto = fittedPareto(tail - cutoff);
  if (!std::isfinite(pareto.shape + pareto.scale)) return point;

  // Weight times likelihood is the same at every draw, until the weight is smoothed.
  double sumOfProducts = draws - real(tail.size());
  double sumOfWeights = (weights <= cutoff).select(weights, 0).sum();
  for (Index i = 0; i < tail.size(); ++i) {
    const double smoothed = std::min(1.0, cutoff + pareto.quantile((real(i) + 0.5) / real(tail.size())));
    sumOfWeights += smoothed;
    sumOfProducts += smoothed / tail[i];
  }
  point.logPrediction = least + std::log(sumOfProducts / sumOfWeights);
  point.paretoK = pareto.shape;
  return point;
}

}  // namespace ideal
