#include "lessons/action/identification.hpp"

#include "math/require.hpp"
#include "observers/pattern_matcher.hpp"
#include "observers/template_matcher.hpp"

namespace ideal {
namespace {

constexpr double largest = 1e6;
/// The work is done in one call, so it is kept to a fraction of a second.
constexpr double mostComparisons = 1e8;

void validate(const IdentificationRequest& request) {
  const double patterns = real(request.templates.size());
  requireWithin<"numberOfPatterns">(patterns, 2, 100);
  const std::size_t pixels = request.templates[0].size();
  requireWithin<"numberOfPixels">(real(pixels), 1, 10'000);
  for (const auto& pattern : request.templates) {
    require<"patternSizesDiffer">(pattern.size() == pixels);
    for (const double pixel : pattern) requireWithin<"pixel">(pixel, -largest, largest);
  }
  require<"frequencyMissing">(request.frequencies.size() == request.templates.size());
  for (const double frequency : request.frequencies) requireWithin<"frequency">(frequency, 1 / largest, largest);
  requireWithin<"noiseSd">(request.noiseSd, 1 / largest, largest);
  requireWithin<"patternShown">(request.shown, 0, patterns - 1);
  const double mostTrials = std::floor(mostComparisons / (patterns * patterns * real(pixels)));
  requireWithin<"numberOfTrials">(request.trials, 1, mostTrials);
}

/// The share of trials with one pattern that draw each response.
Array responsesTo(Index pattern, const TemplateMatcher& observer, const IdentificationRequest& request) {
  Rng rng(request.seed, Purpose::repeat, pattern);
  Array counts = Array::Zero(observer.logPrior.size());
  for (int t = 0; t < request.trials; ++t) {
    ++counts[observer.respond(inWhiteNoise(observer.templates[pattern], request.noiseSd * request.noiseSd, rng))];
  }
  return counts / real(request.trials);
}

}  // namespace

Identification identification(const IdentificationRequest& request) {
  validate(request);
  const Index patterns = std::ssize(request.templates);
  Array truePrior = arrayOf(request.frequencies);
  truePrior /= truePrior.sum();
  const Array prior = request.usesPrior ? truePrior : Array(Array::Constant(patterns, 1 / real(patterns)));
  const TemplateMatcher observer{
      .templates = mapped(request.templates, arrayOf), .logPrior = prior.log(), .noiseSd = request.noiseSd};

  Array confusions(patterns * patterns);
  double correct = 0;
  for (Index s = 0; s < patterns; ++s) {
    const Array responses = responsesTo(s, observer, request);
    confusions.segment(s * patterns, patterns) = responses;
    correct += truePrior[s] * responses[s];
  }

  Rng rng(request.seed, Purpose::simulation);
  const Array image = inWhiteNoise(observer.templates[request.shown], request.noiseSd * request.noiseSd, rng);
  return {.image = image,
          .prior = prior,
          .posterior = observer.posterior(image),
          .response = static_cast<int>(observer.respond(image)),
          .confusions = confusions,
          .correct = correct};
}

}  // namespace ideal
